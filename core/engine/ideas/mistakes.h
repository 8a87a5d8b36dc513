#pragma once

#include "engine/budget.h"

namespace gato::engine {

/// What is plainly wrong with the legal `move`: what it misses or allows that another move would
/// not, the soonest first. What happens at once is found even without a budget.
[[nodiscard]] std::optional<Mistake> mistakeIn(const Game& game, Cell move, Budget budget);

} // namespace gato::engine
