#pragma once

#include "engine/budget.h"
#include "engine/coverage.h"
#include "engine/dice.h"
#include "engine/finding.h"
#include "engine/solver/solver.h"
#include "engine/transpositions.h"

#include <cstddef>
#include <memory>
#include <optional>

namespace gato::engine {

class Board;

/// The bytes for each kind of table.
struct Memory {
    std::size_t solver = 0; ///< Shared by all threads.
    std::size_t search = 0; ///< Shared too.
    std::size_t proof = 0;  ///< For each thread, while it proves what the pattern search believes.

    friend bool operator==(const Memory&, const Memory&) = default;
};

/// One thread's searches, with their tables. It picks among those that cover the game, and shares
/// the budget among them. What it learns about one position helps with the next.
///
/// Every game that it is given has its rules and its coverage, and is not over.
class Planner {
public:
    Planner(const Rules& rules, Coverage coverage, Memory memory);

    /// A planner for another thread, which shares the tables.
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

    /// Fills the shared tables with what think() will ask of them on another thread.
    void help(const Game& game, Budget budget, Dice& dice);
    /// The most moves in which `winner` wins on `board`, as the pattern search believes, if proven.
    [[nodiscard]] std::optional<int> proveWin(Board& board, int winner, Budget budget);
    /// Whether it is the pattern search that has most to say of `game`.
    [[nodiscard]] bool goesByPatterns(const Game& game) const;
    [[nodiscard]] Transpositions& known();

    /// @pre The solver covers the games.
    [[nodiscard]] solver::Solver& solver();
    /// Whether the solver may find more in `game` than a short forced win.
    [[nodiscard]] bool maySolve(const Game& game) const;

private:
    [[nodiscard]] Finding valueForced(const Game& game, Cell move, Budget budget);
    [[nodiscard]] Finding search(const Game& game, Budget budget, Dice& dice);
    [[nodiscard]] Finding searchByPatterns(const Game& game, Budget budget, Dice& dice);
    /// `believed`, which the pattern search found in `game`, with a proof if one can be found.
    [[nodiscard]] Finding prove(const Game& game, const Finding& believed, Budget budget);
    [[nodiscard]] Finding solveOrSearch(const Game& game, Budget budget, Dice& dice);
    [[nodiscard]] Finding solveAndVary(const Game& game, Budget budget, Dice& dice);

    Rules rules_;
    Coverage coverage_;
    Memory memory_;
    std::optional<solver::Solver> solver_;
    std::shared_ptr<Transpositions> known_;
};

} // namespace gato::engine
