#pragma once

#include "desktop/board/board_geometry.h"
#include "desktop/look/theme.h"

class QPainter;

namespace gato::desktop {

/// Paints the paper, the rack or the wood, with its coordinates. A rack's holes stay unpainted,
/// so that it can go in front of its discs.
void paintEmptyBoard(QPainter& painter, const BoardGeometry& board, const Theme& theme);

} // namespace gato::desktop
