#pragma once

#include "engine/budget.h"
#include "engine/dice.h"
#include "engine/general/position.h"

namespace gato::engine {

/// How far a search looks, and what it expects of the other players.
struct Foresight {
    int depth = 0;
    /// How often another player makes just any sensible move, and not their best, in percent.
    int lapses = 0;
};

/// Max-n search for three or more players, with iterative deepening: each player is taken to win
/// when they can, to stop the next player's line, and otherwise to serve themselves.
///
/// Flawless opponents leave most moves equally lost, by choices that mean nothing to the chooser.
/// Allowing for their lapses (expectimax) finds the moves that give them the most room to go wrong.
/// @pre The mover cannot win at once.
[[nodiscard]] int searchMaxN(Position& position, Foresight foresight, Budget budget, Dice& dice);

} // namespace gato::engine
