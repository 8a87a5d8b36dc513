/// @file
/// Places on the board.
#pragma once

#include <compare>
#include <vector>

namespace gato {

/// A place on the board. `a1`, at the bottom left, is `{0, 0}`.
struct Cell {
    int column = 0; ///< From 0, counted from the left.
    int row = 0;    ///< From 0, counted from the bottom.

    /// Orders cells by column, then by row.
    friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};

/// Neighbouring cells in a straight run: from left to right, or upwards in one column.
using Line = std::vector<Cell>;

} // namespace gato
