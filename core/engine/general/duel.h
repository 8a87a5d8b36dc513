#pragma once

#include "engine/dice.h"
#include "engine/effort.h"
#include "engine/general/position.h"
#include "engine/score.h"

#include <cstddef>

namespace gato::engine {

/// Alpha-beta search for two players under any rules, deepened up to `maxDepth` moves.
///
/// A win or a loss in its score is a proof: only the most appealing moves are searched, but the
/// rest follow whenever those all lose.
/// @pre Some legal move makes no line, and the mover cannot win at once.
[[nodiscard]] Scored searchDuel(Position& position, int maxDepth, std::size_t memory, Effort effort,
                                Dice& dice);

} // namespace gato::engine
