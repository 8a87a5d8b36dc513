#pragma once

#include "engine/budget.h"
#include "engine/patterns/board.h"

namespace gato::engine {

/// A quick look for a victory by continuous fours (VCF): each must be blocked, so the other player
/// never has a choice. It follows only fours that build on the one before, and may miss a win.
/// @return The win's score, seen from `ply` moves back, or 0 if it found none.
/// @pre Nobody can make a line at once.
[[nodiscard]] int winByFours(Board& board, int ply, Budget& budget);

} // namespace gato::engine
