#pragma once

#include "desktop/board/board_geometry.h"
#include "desktop/board/board_scene.h"
#include "desktop/look/theme.h"

class QPainter;

namespace gato::desktop {

/// Paints what lies over the marks: move numbers, the coach's advice, proven results, the branches
/// of a study, and the cursor.
void paintAnnotations(QPainter& painter, const QRect& dirty, const BoardGeometry& board,
                      const Theme& theme, const BoardScene& scene, const BoardMoment& moment);

} // namespace gato::desktop
