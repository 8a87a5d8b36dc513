#pragma once

#include "engine/budget.h"

#include <optional>

namespace gato::engine {

/// The threat that the player to move must now play under, for want of a safe move; the lowest, of
/// several. There is none if they can win, or must block.
[[nodiscard]] std::optional<Cell> threatToPlayUnder(const Game& game);

/// Whether whoever moved last is proven to need nothing but waiting moves: however safely the other
/// plays, they run out of safe moves while the cell under `threat` is there to be played.
[[nodiscard]] bool winsByWaiting(Game game, Cell threat, Budget budget);

} // namespace gato::engine
