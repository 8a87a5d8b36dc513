#include "engine/solver/budget.h"

#include <algorithm>
#include <utility>

namespace gato::solver {

void Budget::within(std::uint64_t nodes, const std::function<void()>& search) {
    const auto whole = std::exchange(lastNode_, nodes_ + std::min(nodes, lastNode_ - nodes_));
    search();
    lastNode_ = whole;
    spent_ = spent_ && (stopped_ || nodes_ >= lastNode_);
}

void Budget::checkClock() {
    constexpr int costBetweenChecks = 256;
    stopped_ = stopped_ ||
               (allowance_.deadline && std::chrono::steady_clock::now() >= *allowance_.deadline) ||
               (allowance_.shouldStop && allowance_.shouldStop());
    spent_ = spent_ || stopped_;
    credit_ = costBetweenChecks;
}

} // namespace gato::solver
