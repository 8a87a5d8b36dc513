#pragma once

#include "desktop/look/theme.h"

#include <gato/game.h>

#include <QPixmap>

namespace gato::desktop {

/// A small picture of the board of `game`, which fits `size`.
QPixmap thumbnailOf(const Game& game, const QSize& size, const Theme& theme, qreal pixelRatio);

} // namespace gato::desktop
