#include "desktop/panels/move_list_model.h"

#include "desktop/look/icons.h"
#include "formats/codes.h"
#include "model/positions.h"
#include "wording/wording.h"

#include <QFont>
#include <QGuiApplication>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

QFont italic() {
    QFont font = QGuiApplication::font();
    font.setItalic(true);
    return font;
}

} // namespace

void MoveListModel::setLine(const Game& line, const Record& record,
                            const std::vector<Judgement>& review) {
    const std::size_t played = movesInCommon(line, record.game);
    record_ = record;
    if (line != game_ || played != played_ || review.size() != review_.size()) {
        beginResetModel();
        game_ = line;
        played_ = played;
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
    const bool slip = ply < std::min(played_, review_.size()) && review_[ply].better;
    switch (role) {
    case Qt::DisplayRole:
        return slip ? move + u" ?"_s : move;
    case Qt::AccessibleTextRole:
        return u"%1, %2"_s.arg(move, Wording::system().mark(game_.moverOf(ply)));
    case Qt::DecorationRole:
        return iconOf(Piece{game_.moverOf(ply), styleOf(game_.rules())});
    case Qt::FontRole:
        return ply < played_ ? QVariant{} : italic();
    case Qt::ForegroundRole:
        return slip ? QGuiApplication::palette().brightText() : QVariant{};
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole:
        return slip ? Wording::system().judgement(review_[ply], record_.moverOf(ply)) : QVariant{};
    default:
        return {};
    }
}

} // namespace gato::desktop
