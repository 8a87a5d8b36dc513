#pragma once

#include <gato/engine.h>

#include <QString>

namespace gato {

/// A position in which the player to move wins in `in` moves of their own, and no fewer.
struct Puzzle {
    static constexpr int longest = 10;

    /// Tells it from others, and stays the same in later releases.
    [[nodiscard]] QString id() const;

    Game game;
    int in = 1;
    std::vector<Cell> solutions = {}; ///< Every first move that wins so.
};

/// The proofs that puzzles rest on. They are limited by positions searched, and not by time, so
/// that every machine gets the same answers. None is given where that limit ends a search.
class PuzzleProver {
public:
    /// Of `limits`, only the memory and the way to stop count.
    PuzzleProver(Engine& engine, const Limits& limits, std::uint64_t nodesForAProof);

    /// Whether the player to move wins within `in` moves of their own.
    std::optional<bool> winsWithin(const Game& game, int in);
    /// Whether they do so by `move`.
    std::optional<bool> winsBy(const Game& game, Cell move, int in);
    /// `game` as a puzzle of exactly `in` moves, if all of that is proven.
    std::optional<Puzzle> puzzleIn(const Game& game, int in);
    /// A natural move for the player to move, for where any would do.
    Cell goodMove(const Game& game);

    /// How many proofs have run out of positions.
    [[nodiscard]] int failures() const { return failures_; }
    [[nodiscard]] bool isStopped() const { return limits_.shouldStop && limits_.shouldStop(); }

private:
    std::optional<bool> prove(const Game& game, Mark winner, int plies);

    Engine& engine_;
    Limits limits_;
    int failures_ = 0;
};

/// The cells on which `mark` would win at once, if it were their turn.
std::vector<Cell> threatsOf(const Game& game, Mark mark);

} // namespace gato
