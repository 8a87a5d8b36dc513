#pragma once

#include <gato/engine.h>

#include "record/code_table.h"

#include <QString>

namespace gato {

/// A position, and something for the player to move to do in it.
struct Puzzle {
    enum class Goal {
        Win,    ///< In `in` moves of their own, and no fewer.
        Defend, ///< With a move that allows no line, fork or forcing run that another would stop.
        Keep,   ///< With one of the solutions, which alone keep what the position is worth.
    };

    static constexpr int longest = 10;

    /// Tells it from others, and stays the same in later releases.
    [[nodiscard]] QString id() const;

    Game game;
    int in = 1;
    std::vector<Cell> solutions = {}; ///< Every first move that does it.
    Goal goal = Goal::Win;
};

template <>
inline constexpr auto codeTable<Puzzle::Goal> = codes<Puzzle::Goal>({
    {Puzzle::Goal::Win, u"win"},
    {Puzzle::Goal::Defend, u"defend"},
    {Puzzle::Goal::Keep, u"keep"},
});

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
    std::optional<Idea> ideaOf(const Game& game, Cell move);
    std::optional<Mistake> mistakeIn(const Game& game, Cell move);
    /// The least plain of what careless moves would allow, and the moves that don't. There is none
    /// where there is a win to go for instead.
    std::optional<Mistake> dangerIn(const Game& game);

    /// How many proofs have run out of positions.
    [[nodiscard]] int failures() const { return failures_; }
    [[nodiscard]] bool isStopped() const { return limits_.shouldStop && limits_.shouldStop(); }

private:
    std::optional<bool> prove(const Game& game, Mark winner, int plies);

    Engine& engine_;
    Limits limits_;
    int failures_ = 0;
};

/// Whether `mark` could make a line at once, if it were their turn.
bool threatens(const Game& game, Mark mark);
/// Whether it is a mistake by which something is allowed, and none by which something is missed.
bool isLapseInDefence(Idea::Name name);

} // namespace gato
