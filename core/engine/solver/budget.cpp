#include "engine/solver/budget.h"

#include <algorithm>

namespace gato::solver {

bool Budget::check() {
    constexpr std::uint64_t nodesBetweenChecks = 32;
    spent_ = spent_ || (allowance_.nodes && nodes_ > *allowance_.nodes) ||
             (allowance_.deadline && std::chrono::steady_clock::now() >= *allowance_.deadline) ||
             (allowance_.shouldStop && allowance_.shouldStop());
    if (spent_) {
        --nodes_;
        nextCheck_ = 0;
        return false;
    }
    nextCheck_ = nodes_ + nodesBetweenChecks;
    if (allowance_.nodes) {
        nextCheck_ = std::min(nextCheck_, *allowance_.nodes + 1);
    }
    return true;
}

} // namespace gato::solver
