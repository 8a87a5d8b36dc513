#include "desktop/panels/move_tree_model.h"

#include "desktop/look/icons.h"
#include "record/codes.h"
#include "record/markup.h"
#include "wording/wording.h"

#include <QFont>
#include <QGuiApplication>

namespace gato::desktop {

using namespace Qt::StringLiterals;

void MoveTreeModel::setRecord(const Record& record, std::map<int, QString> slips) {
    if (record.tree != record_.tree || record.game != record_.game || slips != slips_) {
        beginResetModel();
        record_ = record;
        outline_ = Outline{record};
        slips_ = std::move(slips);
        endResetModel();
    }
}

QModelIndex MoveTreeModel::indexOf(int node) const {
    return node == MoveTree::root ? QModelIndex{} : createIndex(outline_.rowOf(node), 0, node);
}

int MoveTreeModel::nodeAt(const QModelIndex& index) {
    return index.isValid() ? static_cast<int>(index.internalId()) : MoveTree::root;
}

QModelIndex MoveTreeModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexOf(outline_.under(nodeAt(parent))[row])
                                         : QModelIndex{};
}

QModelIndex MoveTreeModel::parent(const QModelIndex& child) const {
    return indexOf(outline_.above(nodeAt(child)));
}

int MoveTreeModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(outline_.under(nodeAt(parent)).size());
}

QVariant MoveTreeModel::data(const QModelIndex& index, int role) const {
    const int node = nodeAt(index);
    const Mark mover = record_.game.moverOf(outline_.plyOf(node));
    const auto slip = slips_.find(node);
    const bool isSlip = slip != slips_.end();
    QString move =
        u"%1. %2"_s.arg(outline_.plyOf(node) + 1)
            .arg(codeOf(record_.tree.nodes()[node].cell) + codeOf(praiseOf(record_.tree, node)));
    if (outline_.startsVariation(node)) {
        //: %1 is a cell.
        move = QCoreApplication::translate("MoveTree", "or %1").arg(move);
    }
    QFont font = QGuiApplication::font();
    font.setItalic(!outline_.wasPlayed(node));
    switch (role) {
    case Qt::DisplayRole:
        return QString{move + (isSlip ? u" ?  "_s : u"  "_s) +
                       quotable(record_.tree.commentOn(node))};
    case Qt::AccessibleTextRole:
        return u"%1, %2"_s.arg(move, Wording::system().mark(mover, record_.rules()));
    case Qt::DecorationRole:
        return iconOf(Piece{mover, styleOf(record_.rules())});
    case Qt::FontRole:
        return font;
    case Qt::ForegroundRole:
        return isSlip ? QGuiApplication::palette().brightText() : QVariant{};
    case Qt::AccessibleDescriptionRole:
        return isSlip ? slip->second : record_.tree.commentOn(node);
    default:
        return {};
    }
}

} // namespace gato::desktop
