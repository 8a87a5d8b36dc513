#pragma once

#include "engine/solver/solver.h"

#include <cstdint>

namespace gato::solver {

/// Counts the nodes of one call against its Allowance.
class Budget {
public:
    explicit Budget(const Allowance& allowance) : allowance_(allowance) {}

    /// Counts a node, and says whether it may be searched.
    [[nodiscard]] bool spend() { return ++nodes_ < nextCheck_ || check(); }
    [[nodiscard]] bool isSpent() const { return spent_; }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

private:
    bool check();

    const Allowance& allowance_;
    std::uint64_t nodes_ = 0;
    std::uint64_t nextCheck_ = 0;
    bool spent_ = false;
};

} // namespace gato::solver
