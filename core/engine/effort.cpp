#include "engine/effort.h"

#include <algorithm>

namespace gato::engine {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds defaultTime = 1s;
/// Longer times would overflow the clock's nanoseconds.
constexpr std::chrono::milliseconds longestTime = 24h * 365;
/// The slowest nodes, on 26×26, take tens of microseconds.
constexpr std::uint64_t nodesBetweenPolls = 128;

} // namespace

Effort::Effort(const Limits& limits)
    : caller_(std::make_shared<Caller>(Caller{limits.shouldStop})), start_(Clock::now()),
      deadline_(start_ + std::clamp(limits.time.value_or(defaultTime), 0ms, longestTime)) {}

Effort Effort::share(int percent) const {
    Effort part = atMost(maxNodes_);
    part.deadline_ = std::min(deadline_, part.start_ + timeLeft() / 100 * percent);
    return part;
}

Effort Effort::atMost(std::uint64_t nodes) const {
    Effort part = *this;
    part.start_ = Clock::now();
    part.maxNodes_ = std::min(nodes, maxNodes_);
    part.nodes_ = 0;
    part.nextPoll_ = 0;
    return part;
}

Effort Effort::restarted() const {
    Effort fresh = atMost(maxNodes_);
    fresh.deadline_ = fresh.start_ + (deadline_ - start_);
    return fresh;
}

bool Effort::isStopped() const {
    caller_->hasStopped = caller_->hasStopped || (caller_->shouldStop && caller_->shouldStop());
    return caller_->hasStopped;
}

bool Effort::poll() {
    nextPoll_ = std::min(nodes_ + nodesBetweenPolls, maxNodes_);
    spent_ = isStopped() || nodes_ >= maxNodes_ || Clock::now() >= deadline_;
    return spent_;
}

Effort::Clock::duration Effort::timeLeft() const {
    return std::max(deadline_ - Clock::now(), Clock::duration::zero());
}

} // namespace gato::engine
