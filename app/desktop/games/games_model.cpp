#include "desktop/games/games_model.h"

#include "desktop/games/record_words.h"
#include "desktop/window_store.h"

#include <algorithm>

namespace gato::desktop {

namespace {

constexpr std::size_t rowsAtOnce = 30;

} // namespace

GamesModel::GamesModel(WindowStore& store, QObject* parent)
    : QAbstractListModel(parent), store_(store) {}

void GamesModel::reload() {
    load(std::max(rowsAtOnce, rows_.size()));
}

void GamesModel::setQuery(const GameQuery& query) {
    query_ = query;
    load(rowsAtOnce);
}

Refusable<KeptGame> GamesModel::open(const GameSummary& game) const {
    return store_.archive().games().open(game.place, query_.people);
}

void GamesModel::load(std::size_t count) {
    beginResetModel();
    rows_.clear();
    next_.reset();
    trouble_.clear();
    std::ranges::move(readNext(count), std::back_inserter(rows_));
    endResetModel();
}

std::vector<GameSummary> GamesModel::readNext(std::size_t count) {
    GameQuery page = query_;
    page.limit = static_cast<int>(count);
    page.before = next_;
    auto list = store_.archive().games().list(page);
    if (!list || !list->unreadable.empty()) {
        trouble_ = store_.noteReadFailure(list ? StoreError::Damaged : list.error());
    }
    next_ = list ? list->next : std::nullopt;
    return std::move(list).value_or(GameList{}).games;
}

int GamesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant GamesModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole) {
        return {};
    }
    return RecordWords{gameAt(index.row())}.whole();
}

bool GamesModel::canFetchMore(const QModelIndex& parent) const {
    return next_ && !parent.isValid();
}

void GamesModel::fetchMore(const QModelIndex&) {
    auto more = next_ ? readNext(rowsAtOnce) : std::vector<GameSummary>{};
    if (!more.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(more.size()) - 1);
        std::ranges::move(more, std::back_inserter(rows_));
        endInsertRows();
    }
}

} // namespace gato::desktop
