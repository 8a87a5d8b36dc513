#pragma once

#include "coach/board_scene.h"

#include <QtGlobal>

namespace gato::desktop {

/// What the player is pointing at, and how far the last move has come.
struct BoardMoment {
    std::optional<Cell> aim = std::nullopt;    ///< Where the ghost mark is.
    std::optional<Cell> cursor = std::nullopt; ///< The keyboard's cell.
    qreal arrival = 1;                         ///< Of the last mark, from 0 to 1.
    qreal strike = 1;                          ///< Of the stroke through the line, from 0 to 1.
};

} // namespace gato::desktop
