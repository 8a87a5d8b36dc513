#pragma once

#include "engine/patterns/spots.h"
#include "rules/lines.h"

#include <array>
#include <bit>
#include <cstdint>

namespace gato::engine {

constexpr int directionCount = static_cast<int>(directions.size());

constexpr int stepOf(int direction) {
    return spotOf(directions[direction]);
}

/// Each line of a board as a ring of 32 cells in one word, as ShapeTable reads them: a bit for each
/// player's mark, and both beyond the edge. The cells beyond the edge serve both ends of a line.
class BitLines {
public:
    /// An empty board.
    explicit BitLines(const Rules& rules) {
        for (auto& lines : lines_) {
            lines.fill(~std::uint64_t{0});
        }
        for (int index = 0; index < rules.cellCount(); ++index) {
            flip(spotOf(rules.cellAt(index)), 0);
            flip(spotOf(rules.cellAt(index)), 1);
        }
    }

    /// Puts down `player`'s mark, or takes it away.
    void flip(int spot, int player) {
        for (int direction = 0; direction < directionCount; ++direction) {
            const Place place = placeOf(spot, direction);
            lines_[direction][place.line] ^= std::uint64_t{1} << (2 * place.index + player);
        }
    }

    /// The line through `spot`, starting so many cells `before` it.
    [[nodiscard]] std::uint64_t around(int spot, int direction, int before) const {
        const Place place = placeOf(spot, direction);
        return std::rotr(lines_[direction][place.line], 2 * (place.index - before));
    }

    /// Visits each empty spot within `reach` of `spot` on one line. It gives the spot, the line
    /// from `reach` cells before it, and at which bit of that the cell of `spot` begins.
    template <typename Visit>
    void forEachEmptyNear(int spot, int direction, int reach, Visit visit) const {
        constexpr std::uint64_t lowBitOfEachCell = 0x5555'5555'5555'5555;
        const std::uint64_t line = around(spot, direction, 2 * reach);
        const std::uint64_t inReach = line >> 2 * reach;
        const std::uint64_t reachMask = (std::uint64_t{4} << 4 * reach) - 1;
        for (std::uint64_t empties = ~(inReach | inReach >> 1) & lowBitOfEachCell & reachMask;
             empties != 0; empties &= empties - 1) {
            const int bit = std::countr_zero(empties);
            visit(spot + (bit / 2 - reach) * stepOf(direction), line >> bit, 4 * reach - bit);
        }
    }

private:
    /// Which line of a direction a spot is on, and how far along.
    struct Place {
        int line;
        int index;
    };

    static constexpr Place placeOf(int spot, int direction) {
        const auto [column, row] = cellOf(spot);
        if (directions[direction].column == 0) {
            return {column, row};
        }
        return {(row - directions[direction].row * column) & (2 * rowLength - 1), column};
    }

    std::array<std::array<std::uint64_t, 2 * rowLength>, directionCount> lines_{};
};

} // namespace gato::engine
