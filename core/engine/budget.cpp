#include "engine/budget.h"

#include <algorithm>
#include <utility>

namespace gato::engine {
namespace {

using namespace std::chrono_literals;

/// The clock counts nanoseconds, so a far longer time would overflow it.
constexpr std::chrono::milliseconds longestTime = std::chrono::years{100};
constexpr int costBetweenChecks = 256;

} // namespace

Budget::Budget(const Limits& limits, std::optional<std::chrono::milliseconds> usualTime)
    : terms_{.caller = std::make_shared<Caller>()} {
    if (limits.shouldStop) {
        terms_.caller->shouldStop = &limits.shouldStop;
    }
    if (const auto time = limits.time || limits.nodes ? limits.time : usualTime) {
        terms_.deadline = Clock::now() + std::clamp(*time, 0ms, longestTime);
    }
    terms_.nodes = limits.nodes.value_or(terms_.nodes);
}

Budget::Budget(Budget* whole) : terms_(whole->terms_), whole_(whole), spent_(whole->spent_) {
    terms_.nodes -= std::min(terms_.nodes, whole->nodes_);
}

Budget::Budget(Budget&& other) noexcept
    : terms_(std::move(other.terms_)), whole_(std::exchange(other.whole_, nullptr)),
      nodes_(other.nodes_), credit_(other.credit_), spent_(other.spent_) {}

Budget::~Budget() {
    if (whole_ != nullptr) {
        whole_->nodes_ += nodes_;
    }
}

Budget Budget::rest() {
    return Budget{this};
}

Budget Budget::atMost(std::uint64_t nodes) {
    Budget part = rest();
    part.terms_.nodes = std::min(part.terms_.nodes, nodes);
    return part;
}

Budget Budget::share(int parts, int of) {
    Budget part = rest();
    part.terms_.nodes = part.terms_.nodes / of * parts;
    if (const auto now = Clock::now(); now < terms_.deadline) {
        part.terms_.deadline = now + (terms_.deadline - now) / of * parts;
    }
    return part;
}

Budget Budget::forOneOf(int threads) {
    Budget part = rest();
    part.terms_.nodes /= threads;
    return part;
}

Budget Budget::until(const std::atomic_bool& isNeedless) {
    Budget part = rest();
    part.terms_.isNeedless = &isNeedless;
    return part;
}

bool Budget::hasMore() {
    checkClock();
    spent_ = spent_ || nodes_ >= terms_.nodes;
    return !spent_;
}

bool Budget::isStopped() const {
    Caller& caller = *terms_.caller;
    if (!caller.hasStopped && caller.shouldStop != nullptr &&
        caller.thread == std::this_thread::get_id() && (*caller.shouldStop)()) {
        caller.hasStopped = true;
    }
    return caller.hasStopped;
}

void Budget::checkClock() {
    spent_ = spent_ || isStopped() || (terms_.isNeedless != nullptr && *terms_.isNeedless) ||
             Clock::now() >= terms_.deadline;
    credit_ = costBetweenChecks;
}

} // namespace gato::engine
