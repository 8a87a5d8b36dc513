/// @file
/// The clocks of a game of two.
#pragma once

#include <gato/game.h>

#include <array>
#include <chrono>
#include <cstddef>
#include <vector>

namespace gato {

/// Each player's time. It reads no clock itself: its owner says how much time has passed.
///
/// Each player's first move is off the clock, unless it is told to start() sooner. After that, a
/// move costs its time and earns the increment. What is left depends only on the moves on the
/// board, so taking one back gives its time back.
class Clock {
public:
    using Time = std::chrono::milliseconds; ///< Every duration here.

    static constexpr std::chrono::hours mostTime{3};         ///< For each player.
    static constexpr std::chrono::minutes mostIncrement{10}; ///< For each move.

    /// What has been spent.
    struct Use {
        std::size_t firstPly = 0; ///< The index of the first move that the players made themselves.
        std::vector<Time> moves;  ///< On each move from that one on.
        Time turn{0};             ///< On the move that is yet to be made.
        std::size_t freeMoves = 2;     ///< How many, from the first, are off the clock.
        std::array<Time, 2> opening{}; ///< By each mark's player, before the first.

        /// Compares every field.
        friend bool operator==(const Use&, const Use&) = default;
    };

    /// Clocks with @p each on them, which gain @p increment with every move.
    /// @return Error::BadClock unless each is at least a second, and both are within the limits.
    [[nodiscard]] static Result<Clock> make(std::chrono::seconds each,
                                            std::chrono::seconds increment);

    [[nodiscard]] std::chrono::seconds each() const { return each_; }           ///< As given.
    [[nodiscard]] std::chrono::seconds increment() const { return increment_; } ///< As given.
    /// A deadline for a first move, for an owner that wants one: each(), but from 10 to 60 seconds.
    [[nodiscard]] Time firstMoveTime() const;

    /// Whether the move to be made in @p game is a player's first, and off the clock.
    [[nodiscard]] bool awaitsFirstMove(const Game& game) const;
    /// What @p mark has left in @p game.
    [[nodiscard]] Time left(const Game& game, Mark mark) const;
    /// The same while it is the player of @p running who uses time, whichever mark they place.
    [[nodiscard]] Time left(const Game& game, Mark mark, Mark running) const;
    /// How soon the next move of @p game must be made: left() or, for a first move, by
    /// firstMoveTime().
    [[nodiscard]] Time due(const Game& game) const;

    /// Sets both clocks to the full time, with the next move of @p game as the first.
    void startAt(const Game& game);
    /// Puts the next move of @p game on the clock, and all after it.
    void start(const Game& game);
    /// Call it in place of noteMove() after each step of an opening such as Swap2, which was taken
    /// by the player of @p mark and made @p game. It earns no increment.
    void noteOpeningStep(const Game& game, Mark mark);
    /// Has the time spent in an opening follow the players as they exchange marks.
    void exchange() { std::swap(use_.opening[0], use_.opening[1]); }
    /// Charges @p time to the move that is yet to be made.
    void spend(Time time) { use_.turn += time; }
    /// Call it after each move, with the @p game that has it.
    void noteMove(const Game& game);
    /// Call it after undo(), redo() or reopen(): the turn in @p game begins anew.
    void restartTurn(const Game& game);

    [[nodiscard]] const Use& use() const { return use_; } ///< To store.
    void restore(Use use) { use_ = std::move(use); }      ///< From what use() gave.

    /// Compares the times given and the times spent.
    friend bool operator==(const Clock&, const Clock&) = default;

private:
    Clock(std::chrono::seconds each, std::chrono::seconds increment)
        : each_(each), increment_(increment) {}

    std::chrono::seconds each_;
    std::chrono::seconds increment_;
    Use use_;
};

} // namespace gato
