#include "desktop/panels/move_list_model.h"

#include "coach/review.h"
#include "desktop/look/icons.h"
#include "record/codes.h"
#include "wording/wording.h"

#include <QGuiApplication>

namespace gato::desktop {

using namespace Qt::StringLiterals;

void MoveListModel::setRecord(const Record& record, const std::vector<Judgement>& review) {
    const auto isAlike = [](const Judgement& a, const Judgement& b) {
        return a.verdict == b.verdict && a.mistake == b.mistake;
    };
    const bool changes =
        record.game != record_.game || !std::ranges::equal(review, review_, isAlike);
    if (changes) {
        beginResetModel();
    }
    record_ = record;
    review_ = review;
    if (changes) {
        endResetModel();
    }
}

int MoveListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(record_.game.moves().size());
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const {
    const auto ply = static_cast<std::size_t>(index.row());
    const QString move = u"%1. %2"_s.arg(ply + 1).arg(codeOf(record_.game.moves()[ply]));
    const bool slip = ply < review_.size() && betterThan(review_[ply]);
    switch (role) {
    case Qt::DisplayRole:
        return slip ? move + u" ?"_s : move;
    case Qt::AccessibleTextRole:
        return u"%1, %2"_s.arg(move,
                               Wording::system().mark(record_.game.moverOf(ply), record_.rules()));
    case Qt::DecorationRole:
        return iconOf(Piece{record_.game.moverOf(ply), styleOf(record_.game.rules())});
    case Qt::ForegroundRole:
        return slip ? QGuiApplication::palette().brightText() : QVariant{};
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole:
        return slip ? Wording::system().judgement(record_, review_[ply], record_.moverOf(ply))
                    : QVariant{};
    default:
        return {};
    }
}

} // namespace gato::desktop
