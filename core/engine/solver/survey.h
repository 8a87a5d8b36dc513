// What each free cell is worth, and which cells are no better than another.
#pragma once

#include "engine/solver/open_lines.h"
#include "engine/solver/ranking.h"

namespace gato::solver {

/// What a line is worth, by the cells that it needs.
using Weights = std::array<std::int64_t, Rules::maxSide + 1>;

/// Weights that start at @p scale times weightOf(0), and fall by @p tenths / 10 for each cell.
constexpr Weights fallingWeights(int scale, int tenths) {
    Weights weights{scale * weightOf(0)};
    for (std::size_t need = 1; need < weights.size(); ++need) {
        weights[need] = weights[need - 1] * 10 / tenths;
    }
    return weights;
}

inline constexpr Weights potentialWeights = fallingWeights(1, 20);

template <int Words>
class Survey {
    using Set = Bits<Words>;

public:
    explicit Survey(const Rules& rules) : cells_(rules.cellCount()) {
        for (int index = 0; index < rules.cellCount(); ++index) {
            const int x = 2 * rules.cellAt(index).column + 1 - rules.width();
            const int y = 2 * rules.cellAt(index).row + 1 - rules.height();
            offCentre_.push_back(x * x + y * y);
        }
    }

    /// Starts afresh on @p cells, which must hold every move asked about and all that lines need.
    void start(const Set& cells) {
        surveyed_ = cells;
        for (const int cell : cells) {
            cells_[cell] = {0, cells};
        }
    }

    void add(const OpenLines<Words>& open, const Weights& weights) {
        for (const OpenLine line : open.lines()) {
            const Set needed = open.needed(line);
            const std::int64_t weight = weights[line.need];
            for (const int cell : needed) {
                cells_[cell].weight += weight;
                cells_[cell].companions &= needed;
            }
        }
    }

    /// The summed weights of the lines through @p cell.
    [[nodiscard]] std::int64_t weight(int cell) const { return cells_[cell].weight; }

    /// Domination: where every line through one cell also holds another, the other is at least as
    /// good a move for either player, who can play on as if the two were swapped. Of cells that
    /// dominate each other, the first is kept. It is sound only if no mark harms its owner.
    [[nodiscard]] Set undominated(const Set& moves) const {
        Set kept = moves;
        for (const int cell : moves) {
            for (const int other : cells_[cell].companions - Set::at(cell)) {
                if (other < cell || !cells_[other].companions.has(cell)) {
                    kept -= Set::at(cell);
                    break;
                }
            }
        }
        return kept;
    }

    /// The cells of disjoint pairs, each of which lies on just the same lines as its partner.
    [[nodiscard]] Set twins() const {
        Set paired{};
        for (const int cell : surveyed_) {
            for (const int other : cells_[cell].companions - Set::at(cell) - paired) {
                if (!paired.has(cell) && cells_[other].companions.has(cell)) {
                    paired |= Set::at(cell) | Set::at(other);
                }
            }
        }
        return paired;
    }

    /// Ranks @p moves by weight, and those of equal weight from the centre outwards.
    void rank(const Set& moves, Ranking& ranking) const {
        constexpr int furthest = 2 * Rules::maxSide * Rules::maxSide;
        ranking.clear();
        for (const int cell : moves) {
            ranking.add(cell, weight(cell) * furthest - offCentre_[cell]);
        }
    }

private:
    struct Findings {
        std::int64_t weight;
        Set companions; ///< The cells that lie on every line through this one.
    };

    Set surveyed_{};
    std::vector<Findings> cells_;
    std::vector<int> offCentre_;
};

} // namespace gato::solver
