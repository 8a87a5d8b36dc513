#pragma once

#include "engine/general/position.h"
#include "engine/score.h"

#include <vector>

namespace gato::engine {

/// How good `cell` looks to the mover without looking ahead.
[[nodiscard]] int appealOf(const Position& position, int cell);

/// Replaces the contents of `candidates` with the legal moves that make no line, and their appeal.
void listCandidates(const Position& position, std::vector<Scored>& candidates);

} // namespace gato::engine
