#pragma once

#include "desktop/board/board_geometry.h"
#include "desktop/board/board_scene.h"
#include "desktop/look/theme.h"

class QPainter;

namespace gato::desktop {

/// Paints what lies over the marks: the coach's advice, the proven results and the cursor.
void paintAnnotations(QPainter& painter, const QRect& dirty, const BoardGeometry& board,
                      const Theme& theme, const BoardScene& scene, const BoardMoment& moment);

/// Such as "Win in 3", "Draw" or "Loss".
QString describe(const Outcome& outcome);

} // namespace gato::desktop
