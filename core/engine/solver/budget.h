#pragma once

#include "engine/solver/solver.h"

#include <cstdint>
#include <limits>

namespace gato::solver {

/// Counts the nodes of one call against its Allowance.
class Budget {
public:
    explicit Budget(const Allowance& allowance)
        : allowance_(allowance), lastNode_(allowance.nodes.value_or(noLimit)) {}

    /// Counts a node, and says whether it may be searched.
    [[nodiscard]] bool spend(int cost) {
        spent_ = spent_ || nodes_ >= lastNode_;
        const bool allowed = poll(cost);
        nodes_ += allowed ? 1 : 0;
        return allowed;
    }

    /// Says whether work may go on. Its @p cost is measured in that of the cheapest node,
    /// so that the clock is read as often on a large board as on a small one.
    [[nodiscard]] bool poll(int cost) {
        credit_ -= cost;
        if (credit_ < 0) {
            checkClock();
        }
        return !spent_;
    }

    /// Whether the search must give up. What it returns from then on is no proof.
    [[nodiscard]] bool isSpent() const { return spent_; }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

    /// Runs @p search on at most @p nodes of the budget. What it leaves can still be spent.
    void within(std::uint64_t nodes, const std::function<void()>& search);

private:
    static constexpr auto noLimit = std::numeric_limits<std::uint64_t>::max();

    void checkClock();

    const Allowance& allowance_;
    std::uint64_t nodes_ = 0;
    std::uint64_t lastNode_;
    int credit_ = 0;
    bool stopped_ = false;
    bool spent_ = false;
};

} // namespace gato::solver
