#pragma once

#include "record/board_style.h"

#include <QRect>

namespace gato::desktop {

/// Where a board's parts lie: as large as `room` allows, centred, with square cells.
struct BoardGeometry {
    /// A board that is not `labelled` has no room for coordinates or for a disc above it.
    BoardGeometry(const Rules& rules, const QRect& room, bool labelled = true);

    [[nodiscard]] QRect rectOf(Cell cell) const;
    [[nodiscard]] QPointF centreOf(Cell cell) const { return QRectF{rectOf(cell)}.center(); }
    /// Where a disc waits to be dropped into `column`.
    [[nodiscard]] QRect above(int column) const;
    /// All that a mark on `cell` may paint over on its way there.
    [[nodiscard]] QRect reachOf(Cell cell) const;

    Rules rules;
    BoardStyle style;
    bool labelled;
    int side = 0; ///< Of one cell.
    QRect grid;   ///< The cells.
    QRect panel;  ///< The cells, and the margin round them.
};

} // namespace gato::desktop
