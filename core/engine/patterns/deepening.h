#pragma once

#include "engine/budget.h"
#include "engine/dice.h"
#include "engine/patterns/board.h"
#include "engine/score.h"
#include "engine/transpositions.h"

namespace gato::engine {

/// Iterative deepening over the spots near the marks: a principal variation search that spends its
/// depth on the moves that the patterns favour.
///
/// It leaves distant spots out, so a win or a loss in its score is all but certain, and no proof.
/// Where every spot near a mark is a foul, so is its move, or it is noSpot.
/// @pre The board has an empty spot, and nobody can make a line at once.
[[nodiscard]] Scored searchPatterns(Board& board, Transpositions& known, Budget budget, Dice& dice);

} // namespace gato::engine
