#pragma once

#include <gato/engine.h>

#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>

namespace gato::engine {

/// What one search may still spend: nodes, time, and the caller's patience.
class Effort {
public:
    using Clock = std::chrono::steady_clock;

    /// Starts the clock. `limits` must outlive this and all its parts.
    explicit Effort(const Limits& limits);

    /// A part of this effort: `percent` of the time that is left.
    [[nodiscard]] Effort share(int percent) const;
    /// A part of this effort: at most `nodes` nodes.
    [[nodiscard]] Effort atMost(std::uint64_t nodes) const;
    /// The same effort afresh, with all its time.
    [[nodiscard]] Effort restarted() const;

    /// Counts a node, and says whether the search must end.
    bool spend() {
        if (++nodes_ >= nextPoll_) {
            poll();
        }
        return spent_;
    }
    /// Whether the search must end, as of the last look at the clock.
    [[nodiscard]] bool isSpent() const { return spent_; }
    /// Looks at the clock and asks the caller now.
    bool poll();
    /// Asks the caller alone.
    [[nodiscard]] bool isStopped() const;

    [[nodiscard]] Clock::time_point deadline() const { return deadline_; }

private:
    /// The caller's callback is shared by all parts, so that its first `true` ends them all.
    struct Caller {
        const std::function<bool()>& shouldStop;
        bool hasStopped = false;
    };

    [[nodiscard]] Clock::duration timeLeft() const;

    std::shared_ptr<Caller> caller_;
    Clock::time_point start_;
    Clock::time_point deadline_;
    std::uint64_t maxNodes_ = std::numeric_limits<std::uint64_t>::max();
    std::uint64_t nodes_ = 0;
    std::uint64_t nextPoll_ = 0;
    bool spent_ = false;
};

} // namespace gato::engine
