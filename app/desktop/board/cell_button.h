#pragma once

#include <gato/cell.h>

#include <QPushButton>

namespace gato::desktop {

/// One cell, for the pointer, the keyboard and screen readers. The board behind it does the
/// painting, because a falling disc and a winning line cross cells.
class CellButton : public QPushButton {
    Q_OBJECT

public:
    CellButton(Cell cell, QWidget* board);

    [[nodiscard]] Cell cell() const { return cell_; }
    /// Tells a screen reader only of what has changed.
    void describe(const QString& name, const QString& description);

signals:
    void entered();
    void focusChanged(Qt::FocusReason reason);

protected:
    void paintEvent(QPaintEvent*) override {}
    [[nodiscard]] bool hitButton(const QPoint& point) const override;
    void enterEvent(QEnterEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    Cell cell_;
};

} // namespace gato::desktop
