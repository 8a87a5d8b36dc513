#pragma once

#include "engine/solver/budget.h"

namespace gato::solver {

/// The score of a win for the player who has it once @p marks marks are on the board. A sooner win
/// scores more, a draw is 0, and a loss is the negative of the other's win.
inline int winScore(const Rules& rules, int marks) {
    return rules.cellCount() + 1 - marks;
}

/// A search that answers one kind of question: does the player to move get at least this score?
class Prover {
public:
    struct Answer {
        bool reached = false;
        Cell move; ///< Gets the score, if it is reached.
    };

    virtual ~Prover() = default;
    /// The answer means nothing once the budget is spent.
    virtual Answer reaches(const Game& game, int score, Budget& budget) = 0;
};

} // namespace gato::solver
