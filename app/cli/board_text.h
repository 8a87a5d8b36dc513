#pragma once

#include "cli/console.h"

#include <gato/game.h>

namespace gato::cli {

/// The board with its coordinates, between blank lines. It reads the same without colour: the last
/// move is `(X)`, the line that ended the game `[X]`, and a `suggested` cell `*`.
QString boardText(const Console& console, const Game& game,
                  std::optional<Cell> suggested = std::nullopt);

} // namespace gato::cli
