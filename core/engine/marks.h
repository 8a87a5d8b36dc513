// A position as the searches read it: from the board, whatever moves led there.
#pragma once

#include <gato/game.h>

#include <vector>

namespace gato::engine {

struct PlacedMark {
    Cell cell;
    Mark mark;
};

/// In reading order.
[[nodiscard]] std::vector<PlacedMark> marksOn(const Game& game);
[[nodiscard]] int markCount(const Game& game);
[[nodiscard]] int freeCells(const Game& game);

} // namespace gato::engine
