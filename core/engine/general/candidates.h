#pragma once

#include "engine/general/position.h"
#include "engine/score.h"

#include <vector>

namespace gato::engine {

/// How good `cell` looks to the mover at a glance, without looking ahead.
[[nodiscard]] int appealOf(const Position& position, int cell);

/// Replaces the contents of `candidates` with the legal moves that make no line, and their appeal.
void listCandidates(const Position& position, std::vector<Scored>& candidates);

/// Brings the most appealing of the candidates from `index` on to `index`, and returns its move.
/// Most nodes end after a move or two, so this is quicker than sorting.
int takeNext(std::vector<Scored>& candidates, std::size_t index);

} // namespace gato::engine
