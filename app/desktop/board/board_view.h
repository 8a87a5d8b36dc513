#pragma once

#include "desktop/board/board_keys.h"
#include "desktop/board/board_painter.h"
#include "desktop/board/celebration.h"
#include "desktop/board/move_animation.h"

#include <QWidget>

namespace gato::desktop {

class CellButton;

/// A grid of buttons that shows a scene, and passes on what the player chooses.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView();

    void setScene(BoardScene next);
    [[nodiscard]] const BoardScene& scene() const { return scene_; }
    [[nodiscard]] BoardMoment moment() const;
    void setAnimated(bool animated);
    /// Of the win on the board, unless animations are off.
    void celebrate();
    [[nodiscard]] bool isCelebrating() const {
        return celebration_.state() == Celebration::Running;
    }
    /// Whether the key meant anything here.
    bool takeKey(const QKeyEvent& event);

    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 110}; }

signals:
    void cellChosen(gato::Cell cell);
    void moveTyped(const QString& move);
    void typing(const QString& text);
    /// The board, which is centred, now takes `width`.
    void fitted(int width);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent*) override {}
    void leaveEvent(QEvent* event) override;

private:
    void makeCells();
    void placeCells();
    void describeCells();
    [[nodiscard]] CellButton* buttonAt(Cell cell) const;
    [[nodiscard]] std::optional<Cell> columnBelow(QPoint point) const;
    [[nodiscard]] QRegion changesSince(const BoardScene& before) const;
    void moveCursor(Cell cell);
    void point(std::optional<Cell> cell);
    void repaintPointing();
    void repaintLastMove();

    BoardScene scene_;
    BoardGeometry board_;
    std::optional<BoardPainter> painter_;
    std::vector<CellButton*> cells_;
    BoardKeys keys_;
    MoveAnimation animation_;
    Celebration celebration_;
    bool animated_ = true;
    Cell cursor_;
    bool usingKeyboard_ = false;
    std::optional<Cell> pointed_;
    QRegion pointing_; ///< What the ghost and the cursor last covered.
};

} // namespace gato::desktop
