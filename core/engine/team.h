#pragma once

#include "engine/planner.h"

#include <functional>
#include <vector>

namespace gato::engine {

/// A Planner for each thread: all that the engine keeps from one question to the next.
class Team {
public:
    /// What its tables are good for, and how large they are.
    struct Terms {
        Rules rules;
        Mark firstMover; ///< With the marks, it says who is to move; the searches' keys do not.
        Coverage coverage;
        int threads;
        Memory memory;

        [[nodiscard]] static Terms of(const Game& game, const Limits& limits);

        friend bool operator==(const Terms&, const Terms&) = default;
    };

    explicit Team(const Terms& terms);

    [[nodiscard]] const Terms& terms() const { return terms_; }
    /// The planner of the calling thread.
    [[nodiscard]] Planner& lead() { return planners_.front(); }

    /// Runs `work` on every thread, and returns when all have.
    void run(Budget budget, const std::function<void(Planner&, Budget)>& work);
    /// Runs `work` once for each index below `count`, in about that order. Each gets an equal share
    /// of what those before it have left.
    void runEach(int count, Budget budget,
                 const std::function<void(Planner&, int index, Budget)>& work);
    /// Runs `work` on the calling thread, and on the others `help` until that is done.
    void runHelped(Budget budget, const std::function<void(Budget)>& work,
                   const std::function<void(Planner&, Budget)>& help);
    /// The same, where the others do as Planner::help() does for `game`.
    void runHelped(const Game& game, Budget budget, Dice& dice,
                   const std::function<void(Budget)>& work);

private:
    Terms terms_;
    std::vector<Planner> planners_;
};

} // namespace gato::engine
