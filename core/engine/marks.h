// A position as the searches read it: from the board, whatever moves led there.
#pragma once

#include <gato/game.h>

#include <vector>

namespace gato::engine {

/// In reading order.
[[nodiscard]] std::vector<PlacedMark> marksOn(const Game& game);
[[nodiscard]] int markCount(const Game& game);
[[nodiscard]] int freeCells(const Game& game);
/// Who would have started, had the marks of the set-up been moves. With the number of marks, it
/// says whose turn it is.
[[nodiscard]] Mark firstMoverOf(const Game& game);

} // namespace gato::engine
