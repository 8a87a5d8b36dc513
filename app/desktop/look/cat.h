#pragma once

#include "table/encouragement.h"

class QPainter;

namespace gato::desktop {

/// Paints the face of the computer at `level`, so that it fills the square `box`.
void paintCat(QPainter& painter, const QRectF& box, Level level, Mood mood = Mood::Calm);

} // namespace gato::desktop
