#pragma once

#include "record/person.h"

#include <QRectF>

class QPainter;

namespace gato::desktop {

/// Paints a person's picture, so that it fills the square `box`.
void paintPortrait(QPainter& painter, const QRectF& box, Picture picture);

} // namespace gato::desktop
