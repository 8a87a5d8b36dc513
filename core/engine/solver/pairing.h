// Proves without search that a player makes no line, by pairs of cells and the potential together.
#pragma once

#include "engine/budget.h"
#include "engine/solver/open_lines.h"

#include <algorithm>
#include <limits>

namespace gato::solver {

/// The blocker answers either cell of a pair with the other, which stops every line that holds
/// both. A line that holds just one is treated as if its owner had that cell already. If the lines
/// that remain are then light enough, the blocker answers all other moves as weightOf() describes.
/// Any disjoint pairs are sound; they are chosen greedily, so failing to find some proves nothing.
template <int Words>
class Pairing {
    using Set = Bits<Words>;

public:
    explicit Pairing(int cells) : weights_(cells) {}

    /// Whether the owner of @p open is stopped, even with the next move.
    /// @pre !open.threats()
    bool stops(const OpenLines<Words>& open, engine::Budget& budget) {
        lines_.clear();
        for (const OpenLine line : open.lines()) {
            lines_.push_back({open.needed(line), weightOf(line.need)});
        }
        while (potentialAfterBestMove() >= weightOf(0)) {
            if (!budget.poll(Words * static_cast<int>(lines_.size())) || !take(bestPair())) {
                return false;
            }
        }
        return true;
    }

private:
    struct Remainder {
        Set cells;
        std::int64_t weight;
    };

    std::int64_t potentialAfterBestMove() {
        std::ranges::fill(weights_, 0);
        std::int64_t potential = 0;
        std::int64_t heaviest = 0;
        for (const auto& [cells, weight] : lines_) {
            potential += weight;
            for (const int cell : cells) {
                heaviest = std::max(heaviest, weights_[cell] += weight);
            }
        }
        return potential + heaviest;
    }

    /// Of the cells that follow each other in a line, the two that stop most and give least away.
    [[nodiscard]] Set bestPair() const {
        constexpr int worthOfStopping = 3;
        auto bestGain = std::numeric_limits<std::int64_t>::min();
        Set best{};
        for (auto line = lines_.begin(); line != lines_.end(); ++line) {
            for (Set cells = line->cells; cells.rest(); cells = cells.rest()) {
                const Set pair = cells - cells.rest().rest();
                std::int64_t gain = -weights_[cells.first()] - weights_[cells.rest().first()];
                for (auto next = line; next != lines_.end() && pair.isWithin(next->cells); ++next) {
                    gain += worthOfStopping * next->weight;
                }
                best = gain > bestGain ? pair : best;
                bestGain = std::max(bestGain, gain);
            }
        }
        return best;
    }

    /// @return Whether every line that remains still has two cells.
    bool take(const Set& pair) {
        std::erase_if(lines_, [&](const Remainder& line) { return pair.isWithin(line.cells); });
        bool hopeful = true;
        for (Remainder& line : lines_) {
            line.weight <<= (line.cells & pair) ? 1 : 0;
            line.cells -= pair;
            hopeful = hopeful && line.weight < weightOf(1);
        }
        return hopeful;
    }

    std::vector<Remainder> lines_;
    std::vector<std::int64_t> weights_;
};

} // namespace gato::solver
