#pragma once

#include "engine/budget.h"
#include "engine/dice.h"
#include "engine/general/position.h"

namespace gato::engine {

/// Max-n search for three or more players, deepened up to `maxDepth` moves: each player is taken
/// to win when they can, to stop the next player's line, and otherwise to serve themselves.
/// @pre The mover cannot win at once.
[[nodiscard]] int searchMaxN(Position& position, int maxDepth, Budget budget, Dice& dice);

} // namespace gato::engine
