#pragma once

#include <gato/engine.h>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <thread>

namespace gato::engine {

/// What a search may still spend of its Limits: nodes, time, and the caller's patience.
///
/// A step of a search gets a part of the budget. When the part goes, its nodes are charged to the
/// whole, which must still be there. Each budget belongs to one thread at a time.
class Budget {
public:
    /// Without any limit.
    Budget() : Budget(Limits{}) {}
    /// Starts the clock. `usualTime` applies if `limits` sets neither a time nor nodes.
    /// `limits.shouldStop` must outlive the budget, and is asked on this thread alone.
    explicit Budget(const Limits& limits,
                    std::optional<std::chrono::milliseconds> usualTime = std::nullopt);
    Budget(Budget&& other) noexcept;
    Budget& operator=(Budget&&) = delete;
    ~Budget();

    /// All that is left.
    [[nodiscard]] Budget rest();
    [[nodiscard]] Budget atMost(std::uint64_t nodes);
    /// A fraction of the time and of the nodes that are left.
    [[nodiscard]] Budget share(int parts, int of);
    /// For one of so many threads: all the time, and an equal share of the nodes.
    [[nodiscard]] Budget forOneOf(int threads);
    /// All that is left, until another thread sets `isNeedless`.
    [[nodiscard]] Budget until(const std::atomic_bool& isNeedless);

    /// Counts a node, and says whether it may be searched.
    [[nodiscard]] bool spend(int cost = usualCost) {
        spent_ = spent_ || nodes_ >= terms_.nodes;
        const bool allowed = poll(cost);
        nodes_ += allowed ? 1 : 0;
        return allowed;
    }

    /// Says whether work may go on. Its `cost` is measured in that of the solver's cheapest node,
    /// so that the clock is read as often on a large board as on a small one.
    [[nodiscard]] bool poll(int cost) {
        credit_ -= cost;
        if (credit_ < 0) {
            checkClock();
        }
        return !spent_;
    }

    /// Whether the search had to give up. What it returns from then on is no proof.
    [[nodiscard]] bool isSpent() const { return spent_; }
    /// Whether more work may start, by a look at the clock now.
    [[nodiscard]] bool hasMore();
    /// Whether the caller has said to stop. Its first `true` ends every part.
    [[nodiscard]] bool isStopped() const;
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

private:
    using Clock = std::chrono::steady_clock;

    static constexpr int usualCost = 2;

    struct Caller {
        const std::function<bool()>* shouldStop = nullptr;
        std::thread::id thread = std::this_thread::get_id();
        std::atomic_bool hasStopped = false;
    };
    struct Terms {
        std::shared_ptr<Caller> caller;
        Clock::time_point deadline = Clock::time_point::max();
        std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
        const std::atomic_bool* isNeedless = nullptr;
    };

    explicit Budget(Budget* whole);
    void checkClock();

    Terms terms_;
    Budget* whole_ = nullptr;
    std::uint64_t nodes_ = 0;
    int credit_ = 0;
    bool spent_ = false;
};

} // namespace gato::engine
