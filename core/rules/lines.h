#pragma once

#include <gato/game.h>

#include <array>

namespace gato {

/// The four ways in which a line can run.
constexpr std::array<Cell, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

constexpr Cell stepped(Cell from, Cell direction, int steps) {
    return {from.column + direction.column * steps, from.row + direction.row * steps};
}

/// The line that `mark` on `cell` makes, or would make; an empty Line if there is none.
/// @pre The cell is on the board.
[[nodiscard]] Line lineThrough(const Game& game, Cell cell, Mark mark);

} // namespace gato
