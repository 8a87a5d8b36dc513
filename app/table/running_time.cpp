#include "table/running_time.h"

namespace gato {

using namespace std::chrono_literals;

namespace {

constexpr auto beatInterval = 100ms;
/// A busy machine may be this late with a beat, and still have served its players.
constexpr auto longestSilence = 600ms;

} // namespace

std::shared_ptr<RunningTime> RunningTime::shared() {
    thread_local std::weak_ptr<RunningTime> held;
    auto time = held.lock();
    if (!time) {
        held = time = std::make_shared<RunningTime>();
    }
    return time;
}

RunningTime::RunningTime() {
    watch_.start();
    beat_.callOnTimeout([this] { std::ignore = now(); });
    beat_.start(beatInterval);
}

Clock::Time RunningTime::now() {
    const Clock::Time look{watch_.elapsed()};
    const Clock::Time silence = look - std::exchange(lastLook_, look);
    counted_ += silence > longestSilence ? 0ms : silence;
    return counted_;
}

} // namespace gato
