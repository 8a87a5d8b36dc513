#pragma once

#include "desktop/look/theme.h"
#include "record/board_style.h"

#include <QPen>

class QPainter;

namespace gato::desktop {

/// A mark as it looks on one kind of board: a pen stroke, a disc or a stone.
struct Piece {
    Mark mark = Mark::X;
    BoardStyle style = BoardStyle::Paper;
};

/// A disc's or a stone's radius, as a part of its cell's side.
qreal radiusOf(BoardStyle style);
/// The colour of a disc or a stone.
QColor colourOf(Piece piece);

/// Paints `piece` in the square `cell`. Below a `progress` of 1, it is still being put there.
void paintPiece(QPainter& painter, const QRectF& cell, Piece piece, const Theme& theme,
                qreal progress = 1);

/// As paintPiece(), from a cache: quick enough for a full board in every frame.
void stampPiece(QPainter& painter, const QRect& cell, Piece piece, const Theme& theme);

/// Paints `piece` so that it fills `box`, away from any board.
void paintBadge(QPainter& painter, const QRectF& box, Piece piece, const Theme& theme);

QPen roundPen(const QColor& colour, qreal width);

} // namespace gato::desktop
