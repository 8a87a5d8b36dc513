#pragma once

#include "engine/budget.h"
#include "engine/coverage.h"
#include "engine/dice.h"
#include "engine/finding.h"
#include "engine/solver/solver.h"
#include "engine/transpositions.h"

#include <cstddef>
#include <optional>

namespace gato::engine {

/// The bytes for each kind of table.
struct Memory {
    std::size_t solver = 0; ///< Shared by all threads.
    std::size_t search = 0; ///< For each thread.

    friend bool operator==(const Memory&, const Memory&) = default;
};

/// One thread's searches, with their tables. It picks among those that cover the game, and shares
/// the budget among them. What it learns about one position helps with the next.
///
/// Every game that it is given has its rules and its coverage, and is not over.
class Planner {
public:
    Planner(const Rules& rules, Coverage coverage, Memory memory);

    /// A planner for another thread, which shares the solver's table.
    [[nodiscard]] Planner helper();

    /// Level::Hard: a few moves ahead, whatever was searched before.
    [[nodiscard]] Finding lookAhead(const Game& game, Budget budget, Dice& dice) const;
    /// Level::Best. It spends next to nothing on a forced move.
    [[nodiscard]] Finding think(const Game& game, Budget budget, Dice& dice);
    /// As think(), but to learn the value, so it also looks beyond forced moves.
    /// @pre There are two players.
    [[nodiscard]] Finding assess(const Game& game, Budget budget, Dice& dice);
    /// As assess(), without the solver.
    [[nodiscard]] Finding estimate(const Game& game, Budget budget, Dice& dice);

    /// @pre The solver covers the games.
    [[nodiscard]] solver::Solver& solver();
    /// Whether the solver may find more in `game` than a short forced win.
    [[nodiscard]] bool maySolve(const Game& game) const;

private:
    [[nodiscard]] Finding valueForced(const Game& game, Cell move, Budget budget);
    [[nodiscard]] Finding search(const Game& game, Budget budget, Dice& dice);
    [[nodiscard]] Finding searchByPatterns(const Game& game, Budget budget, Dice& dice);
    [[nodiscard]] Finding solveOrSearch(const Game& game, Budget budget, Dice& dice);
    [[nodiscard]] Finding solveAndVary(const Game& game, Budget budget, Dice& dice);
    [[nodiscard]] Transpositions& known();

    Rules rules_;
    Coverage coverage_;
    Memory memory_;
    std::optional<solver::Solver> solver_;
    std::optional<Transpositions> known_;
};

} // namespace gato::engine
