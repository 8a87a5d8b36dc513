#pragma once

#include "coach/board_scene.h"
#include "puzzles/puzzle.h"

namespace gato {

/// Somebody's way through a puzzle.
struct PuzzleAttempt {
    enum class Stage { Solving, Wrong, Solved };

    static PuzzleAttempt of(const Puzzle& puzzle) { return {puzzle, puzzle.game}; }

    [[nodiscard]] Stage stage() const;
    [[nodiscard]] Mark solver() const { return *puzzle.game.turn(); }
    /// The solver's own moves that remain.
    [[nodiscard]] int movesLeft() const;
    /// Before the wrong move, if one is on the board.
    [[nodiscard]] PuzzleAttempt retried() const;
    [[nodiscard]] BoardNotes notes() const;

    // These search, and so belong on a search's thread. The stage must be Solving.
    /// After the legal `move`, and the hardest reply to it or its refutation.
    [[nodiscard]] PuzzleAttempt after(Cell move, Engine& engine, const Limits& limits) const;
    /// With the idea of the next move or, if it had that, with its cell too.
    [[nodiscard]] PuzzleAttempt hinted(Engine& engine, const Limits& limits) const;

    Puzzle puzzle;
    Game position;
    std::size_t wrongMoves = 0; ///< The last of the position's: a wrong one, and what follows.
    std::optional<Cell> hint = std::nullopt;
    std::optional<Idea> idea =
        std::nullopt;          ///< Of the hint or, once it is solved, of the solution.
    bool showsCell = false;    ///< Of the hint, and not only its idea.
    bool ranOutOfTime = false; ///< The last move or hint had no proof, and so changed nothing.
    bool isClean = true;       ///< Without a hint or a wrong move.
};

} // namespace gato
