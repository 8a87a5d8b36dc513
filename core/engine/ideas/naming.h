#pragma once

#include "engine/planner.h"

// Finds the idea of a good move.
namespace gato::engine {

/// What the legal `move` does at once, found without a search.
[[nodiscard]] std::optional<Idea> ideaAtAGlance(const Game& game, Cell move);
/// As ideaAtAGlance(), with forcing runs and the stopping of forks.
[[nodiscard]] std::optional<Idea> tacticOf(const Game& game, const Finding& finding, Budget budget);
/// As tacticOf(), and of a proven win, what that comes to in the end.
[[nodiscard]] std::optional<Idea> ideaOf(Planner& planner, const Game& game, const Finding& finding,
                                         Budget budget);
/// As ideaOf(), for a move of which nothing is known yet.
[[nodiscard]] std::optional<Idea> findIdea(Planner& planner, const Game& game, Cell move,
                                           Budget budget);

} // namespace gato::engine
