#pragma once

#include "engine/coverage.h"
#include "engine/finding.h"

namespace gato::engine {

/// The reason that a beginner would find most telling for a move, among those that are true.
/// @pre The move is legal.
[[nodiscard]] Suggestion explain(const Game& game, const Finding& finding, Coverage coverage);

} // namespace gato::engine
