// One key for a position and its mirror images.
#pragma once

#include "engine/solver/bits.h"

#include <gato/rules.h>

#include <algorithm>
#include <vector>

namespace gato::solver {

/// The turns and reflections of a board without gravity, whose cells are in reading order.
template <int Words>
class Symmetry {
    using Set = Bits<Words>;

public:
    explicit Symmetry(const Rules& rules) : cells_(rules.cellCount()) {
        const int count = rules.width() == rules.height() ? 8 : 4;
        for (int flips = 1; flips < count; ++flips) {
            for (int index = 0; index < cells_; ++index) {
                const auto [column, row] = rules.cellAt(index);
                const int x = (flips & 1) != 0 ? rules.width() - 1 - column : column;
                const int y = (flips & 2) != 0 ? rules.height() - 1 - row : row;
                images_.push_back(rules.indexOf((flips & 4) != 0 ? Cell{y, x} : Cell{x, y}));
            }
        }
    }

    /// A key for two sets, after @p marks moves. Mirror images meet often only in the opening, so
    /// only there is it worth finding the least of them. Any image is a sound key.
    [[nodiscard]] Bits<2 * Words> key(const Set& a, const Set& b, int marks) const {
        auto least = joined(a, b);
        if (marks <= openingMarks) {
            for (std::size_t first = 0; first < images_.size(); first += cells_) {
                least = std::min(least, joined(image(a, first), image(b, first)));
            }
        }
        return least;
    }

private:
    static constexpr int openingMarks = Words == 1 ? 6 : 2;

    [[nodiscard]] Set image(const Set& cells, std::size_t first) const {
        Set moved{};
        for (const int cell : cells) {
            moved |= Set::at(images_[first + cell]);
        }
        return moved;
    }

    int cells_;
    std::vector<int> images_;
};

} // namespace gato::solver
