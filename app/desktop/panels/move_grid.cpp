#include "desktop/panels/move_grid.h"

#include "desktop/board/board_keys.h"
#include "desktop/look/style.h"

#include <QKeyEvent>
#include <QPainter>

namespace gato::desktop {

QSize MoveDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const auto* grid = qobject_cast<const QListView*>(parent());
    return grid ? grid->gridSize() : QStyledItemDelegate::sizeHint(option, index) + QSize{0, 6};
}

void MoveDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    paintItemBackground(*painter, option);
    QStyleOptionViewItem plain = option;
    plain.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
    plain.rect.adjust(2, 0, 0, 0);
    QStyledItemDelegate::paint(painter, plain, index);
}

MoveGrid::MoveGrid() {
    setFrameShape(QFrame::NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    setFlow(QListView::LeftToRight);
    setWrapping(true);
    setUniformItemSizes(true);
    setIconSize({16, 16});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new MoveDelegate{this});
    viewport()->setAttribute(Qt::WA_Hover);
}

void MoveGrid::setPlayers(int players) {
    columns_ = players % 3 == 0 ? 3 : 2;
    fitColumns();
}

// Letters and digits are a move, and no search of the list.
void MoveGrid::keyPressEvent(QKeyEvent* event) {
    if (BoardKeys::isTyping(*event)) {
        event->ignore();
    } else {
        QListView::keyPressEvent(event);
    }
}

void MoveGrid::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    fitColumns();
}

// The list keeps room for its scroll bar, whether that is shown or not.
void MoveGrid::fitColumns() {
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 4;
    setGridSize({std::max(1, room / columns_), fontMetrics().height() + 10});
}

} // namespace gato::desktop
