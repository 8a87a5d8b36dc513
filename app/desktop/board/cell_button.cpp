#include "desktop/board/cell_button.h"

#include "record/codes.h"

#include <QKeyEvent>

namespace gato::desktop {

CellButton::CellButton(Cell cell, QWidget* board) : QPushButton(board), cell_(cell) {
    setObjectName(codeOf(cell));
    setFocusPolicy(Qt::ClickFocus);
}

void CellButton::describe(const QString& name, const QString& description) {
    if (name != accessibleName()) {
        setAccessibleName(name);
    }
    if (description != accessibleDescription()) {
        setAccessibleDescription(description);
    }
}

bool CellButton::hitButton(const QPoint& point) const {
    return rect().contains(point);
}

void CellButton::enterEvent(QEnterEvent*) {
    emit entered();
}

void CellButton::focusInEvent(QFocusEvent* event) {
    QPushButton::focusInEvent(event);
    emit focusChanged(event->reason());
}

void CellButton::focusOutEvent(QFocusEvent* event) {
    QPushButton::focusOutEvent(event);
    emit focusChanged(Qt::OtherFocusReason);
}

// Keys are the board's: a button's own arrows would follow the tab order, and not the grid.
void CellButton::keyPressEvent(QKeyEvent* event) {
    event->ignore();
}

// The second half of a double click is no second move.
void CellButton::mouseDoubleClickEvent(QMouseEvent*) {}

} // namespace gato::desktop
