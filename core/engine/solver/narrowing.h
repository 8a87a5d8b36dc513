#pragma once

#include "engine/solver/prover.h"

namespace gato::solver {

/// The range in which a position's score must lie, and the choice of tests that narrow it.
class Narrowing {
public:
    /// @pre The game is not over.
    Narrowing(Prover& prover, const Game& game);

    /// Tests until the range is as narrow as @p proof asks, or the budget is spent.
    void narrow(Proof proof, Budget& budget);
    /// Whether the score is at least @p target; no answer if the budget is spent first.
    [[nodiscard]] std::optional<bool> reaches(int target, Budget& budget);

    [[nodiscard]] int lower() const { return lower_; }
    [[nodiscard]] int upper() const { return upper_; }
    [[nodiscard]] bool knowsValue() const { return lower_ > 0 || upper_ < 0 || lower_ == upper_; }
    /// A move that scores at least lower().
    [[nodiscard]] Cell move() const { return move_; }

private:
    void test(int target, Budget& budget);
    void findValue(Budget& budget);
    [[nodiscard]] int shortestOpen() const;

    Prover& prover_;
    const Game& game_;
    int lower_;
    int upper_;
    Cell move_;
};

} // namespace gato::solver
