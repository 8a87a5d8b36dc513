#pragma once

#include "desktop/board/board_scene.h"

#include <QImage>

class QPainter;

// A board for paper: black on white, with coordinates, where only their shapes tell marks apart.
namespace gato::desktop {

/// As large as fits in `room`, and centred.
void paintWorksheet(QPainter& painter, const QRectF& room, const BoardScene& scene);

QImage worksheetImage(const BoardScene& scene);

} // namespace gato::desktop
