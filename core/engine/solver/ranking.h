#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace gato::solver {

/// Moves to try, the best first. Most nodes need only one, so each is found as it is asked for.
class Ranking {
public:
    void clear() { moves_.clear(); }
    void add(int cell, std::int64_t rank) { moves_.push_back(rank * cellRange + cell); }
    [[nodiscard]] bool isEmpty() const { return moves_.empty(); }

    /// @pre !isEmpty()
    int takeBest() {
        const auto best = std::ranges::max_element(moves_);
        const auto cell = static_cast<int>(*best & (cellRange - 1));
        *best = moves_.back();
        moves_.pop_back();
        return cell;
    }

private:
    static constexpr std::int64_t cellRange = 1024;

    std::vector<std::int64_t> moves_;
};

} // namespace gato::solver
