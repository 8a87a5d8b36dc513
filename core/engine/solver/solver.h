// The exact solver, as the rest of the engine sees it.
#pragma once

#include "engine/budget.h"

#include <gato/engine.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace gato::solver {

using engine::Budget;

class Book;
class Prover;

/// Solves positions under one set of rules. It remembers what it has proved, even in a call that
/// ran out, so that positions near each other cost little more than one of them. The same calls on
/// a new Solver with the same memory and limits of nodes give the same answers on every machine.
class Solver {
public:
    /// Whether one of its searches is sound for @p game.
    [[nodiscard]] static bool covers(const Game& game);

    /// Takes at most @p memory bytes for its tables, and only as the search needs them.
    /// @pre It covers the games that it is given, and @p book is null or for these rules.
    Solver(const Rules& rules, std::size_t memory, const Book* book = nullptr);
    Solver(Solver&&) noexcept;
    ~Solver();

    /// A solver for another thread, which shares this one's table.
    /// @pre No search is running.
    [[nodiscard]] Solver helper();

    /// The value of @p game for the player to move. If the budget ends after the value is proved
    /// but before its distance is, the answer has a value and a move but no plies.
    /// @pre The game has this solver's rules, and is not over.
    [[nodiscard]] Solution solve(const Game& game, Budget budget = {}, Proof proof = Proof::Strong);
    /// The answer of solve(), if the book has it.
    [[nodiscard]] std::optional<Solution> lookUp(const Game& game) const;
    /// The moves that the book shows to be best, which need not be all that are.
    /// @pre The book has the game.
    [[nodiscard]] std::vector<Cell> bookMoves(const Game& game) const;

    /// Whether @p move is as good as the move of @p best, which solve() gave for @p game: it keeps
    /// the value and, where @p best has one, the distance. This is much cheaper than solving the
    /// position after it. There is no answer if the budget ends first.
    /// @pre @p move is legal, and the value of @p best is known.
    [[nodiscard]] std::optional<bool> keeps(const Game& game, Cell move, const Solution& best,
                                            Budget budget = {});

    /// Whether @p mark can force a win within @p plies moves; no answer if the budget ends first.
    /// @pre The game is not over.
    [[nodiscard]] std::optional<bool> winsWithin(const Game& game, Mark mark, int plies,
                                                 Budget budget = {});

    /// Best play from @p game, starting with the move of @p best, for as far as the budget lasts.
    /// @pre @p best is what solve() gave for @p game, and has a move.
    [[nodiscard]] std::vector<Cell> bestPlay(Game game, const Solution& best, Budget budget = {});

private:
    Solver(std::unique_ptr<Prover> prover, const Book* book);

    std::unique_ptr<Prover> prover_;
    const Book* book_;
};

/// Whether @p solution leaves nothing to find out.
[[nodiscard]] inline bool isExact(const Solution& solution) {
    return solution.plies || solution.value == Value::Draw;
}

/// Whether @p game is so large that seconds of search can prove nothing but a short forced win.
/// It is an estimate from the number of free cells.
[[nodiscard]] bool isHopeless(const Game& game);

} // namespace gato::solver
