#pragma once

#include "engine/budget.h"
#include "engine/dice.h"
#include "engine/finding.h"

namespace gato::engine {

/// For games that no other search covers. It asks Game alone, and proves nothing: it takes a win,
/// and otherwise picks the move whose random games end best, among those that do not lose at once.
/// @pre The game is not over.
[[nodiscard]] Finding searchPlainly(const Game& game, Budget budget, Dice& dice);

} // namespace gato::engine
