#include "desktop/panels/move_list_model.h"

#include "desktop/look/icons.h"
#include "formats/codes.h"
#include "wording/wording.h"

#include <QGuiApplication>

namespace gato::desktop {

using namespace Qt::StringLiterals;

void MoveListModel::setGame(const Game& game, const std::vector<Judgement>& review) {
    if (game != game_ || review.size() != review_.size()) {
        beginResetModel();
        game_ = game;
        review_ = review;
        endResetModel();
    }
}

int MoveListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(game_.moves().size());
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const {
    const auto ply = static_cast<std::size_t>(index.row());
    const QString move = u"%1. %2"_s.arg(ply + 1).arg(codeOf(game_.moves()[ply]));
    const bool slip = ply < review_.size() && review_[ply].better;
    switch (role) {
    case Qt::DisplayRole:
        return slip ? move + u" ?"_s : move;
    case Qt::AccessibleTextRole:
        return u"%1, %2"_s.arg(move, codeOf(game_.moverOf(ply)));
    case Qt::DecorationRole:
        return iconOf(Piece{game_.moverOf(ply), styleOf(game_.rules())});
    case Qt::ForegroundRole:
        return slip ? QGuiApplication::palette().brightText() : QVariant{};
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole:
        return slip ? Wording::system().judgement(review_[ply]) : QVariant{};
    default:
        return {};
    }
}

} // namespace gato::desktop
