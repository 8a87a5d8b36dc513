#pragma once

#include "engine/budget.h"
#include "engine/dice.h"
#include "engine/general/position.h"
#include "engine/score.h"
#include "engine/transpositions.h"

namespace gato::engine {

/// Alpha-beta search for two players, deepened up to `maxDepth` moves.
///
/// A win or a loss in its score is a proof: only the most appealing moves are searched, but the
/// rest follow whenever those all lose.
/// @pre Some legal move makes no line, and the mover cannot win at once.
[[nodiscard]] Scored searchDuel(Position& position, int maxDepth, Transpositions& known,
                                Budget budget, Dice& dice);

} // namespace gato::engine
