#pragma once

#include "desktop/board/board_geometry.h"
#include "desktop/board/board_scene.h"
#include "desktop/look/theme.h"

#include <QPixmap>

class QPainter;

namespace gato::desktop {

/// Paints scenes on one board, at one size and in one theme.
class BoardPainter {
public:
    BoardPainter(const BoardGeometry& board, const Theme& theme, qreal pixelRatio);

    [[nodiscard]] bool suits(const BoardGeometry& board, const Theme& theme,
                             qreal pixelRatio) const;
    /// Marks outside `dirty` are left out.
    void paint(QPainter& painter, const QRect& dirty, const BoardScene& scene,
               const BoardMoment& moment = {}) const;

private:
    void paintMarks(QPainter& painter, const QRect& dirty, const BoardScene& scene,
                    const BoardMoment& moment) const;
    void paintArrival(QPainter& painter, Cell cell, Mark mark, qreal progress) const;
    void paintGhost(QPainter& painter, const QRect& place, Mark mark, qreal opacity) const;
    void paintLastMove(QPainter& painter, const Game& game) const;
    void paintStrike(QPainter& painter, const Game& game, qreal progress) const;

    BoardGeometry board_;
    const Theme& theme_;
    QPixmap empty_;
};

} // namespace gato::desktop
