#include "desktop/games/games_model.h"

#include "desktop/games/record_words.h"

#include <algorithm>

namespace gato::desktop {

namespace {

constexpr std::size_t rowsAtOnce = 30;

} // namespace

GamesModel::GamesModel(AllGames& games, QObject* parent)
    : QAbstractListModel(parent), games_(games) {
    reload();
}

void GamesModel::reload() {
    load(std::max(rowsAtOnce, rows_.size()));
}

void GamesModel::setFilter(const GameFilter& filter) {
    filter_ = filter;
    load(rowsAtOnce);
}

void GamesModel::load(std::size_t count) {
    beginResetModel();
    games_.start(filter_);
    rows_.clear();
    std::ranges::move(games_.next(count), std::back_inserter(rows_));
    hasMore_ = rows_.size() == count;
    endResetModel();
}

int GamesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant GamesModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole) {
        return {};
    }
    return RecordWords{gameAt(index.row()).record}.whole();
}

bool GamesModel::canFetchMore(const QModelIndex& parent) const {
    return hasMore_ && !parent.isValid();
}

void GamesModel::fetchMore(const QModelIndex&) {
    auto more = games_.next(rowsAtOnce);
    hasMore_ = more.size() == rowsAtOnce;
    if (!more.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(more.size()) - 1);
        std::ranges::move(more, std::back_inserter(rows_));
        endInsertRows();
    }
}

} // namespace gato::desktop
