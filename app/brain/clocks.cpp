#include "brain/clocks.h"

#include <algorithm>

namespace gato::brain {
namespace {

using namespace std::chrono_literals;

constexpr Clocks::Time withoutLimits = 1s;
/// Each move gets this fraction of what is left of the match, which therefore never runs out.
constexpr int movesToPlanFor = 15;
/// Kept back for the pipe and a busy machine: this much, and a part more up to `largestReserve`.
constexpr Clocks::Time smallestReserve = 15ms;
constexpr int reserveParts = 25;
constexpr Clocks::Time largestReserve = 300ms;

} // namespace

void Clocks::setMatch(Time match) {
    match_ = match;
    left_ = match;
}

void Clocks::setLeft(Time left) {
    left_ = left;
    isLeftJustTold_ = true;
}

void Clocks::startGame() {
    if (!isLeftJustTold_) {
        left_ = match_;
    }
}

void Clocks::spend(Time used) {
    isLeftJustTold_ = false;
    if (left_) {
        *left_ -= used;
    }
}

Clocks::Time Clocks::timeToThink() const {
    std::optional<Time> allowed = turn_;
    if (left_ && match_ != 0ms) {
        allowed = std::min(turn_.value_or(Time::max()), *left_ / movesToPlanFor);
    }
    if (!allowed) {
        return withoutLimits;
    }
    const Time reserve = std::min(smallestReserve + *allowed / reserveParts, largestReserve);
    return std::max({*allowed - reserve, *allowed / 4, 0ms});
}

} // namespace gato::brain
