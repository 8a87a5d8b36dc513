/// @file
/// The clocks of a game of two.
#pragma once

#include <gato/game.h>

#include <chrono>
#include <cstddef>
#include <vector>

namespace gato {

/// Each player's time. It reads no clock itself: its owner says how much time has passed.
///
/// Each player's first move is off the clock, and has a deadline of its own. After that, a move
/// costs its time and earns the increment. What is left depends only on the moves on the board, so
/// taking one back gives its time back.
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

        /// Compares every field.
        friend bool operator==(const Use&, const Use&) = default;
    };

    /// Clocks with @p each on them, which gain @p increment with every move.
    /// @return Error::BadClock unless each is at least a second, and both are within the limits.
    [[nodiscard]] static Result<Clock> make(std::chrono::seconds each,
                                            std::chrono::seconds increment);

    [[nodiscard]] std::chrono::seconds each() const { return each_; }           ///< As given.
    [[nodiscard]] std::chrono::seconds increment() const { return increment_; } ///< As given.
    /// The time allowed for a first move: each(), but from 10 to 60 seconds.
    [[nodiscard]] Time firstMoveTime() const;

    /// Whether the move to be made in @p game is a player's first.
    [[nodiscard]] bool awaitsFirstMove(const Game& game) const;
    /// What @p mark has left in @p game.
    [[nodiscard]] Time left(const Game& game, Mark mark) const;
    /// How soon the next move of @p game must be made. At zero, its player has lost.
    [[nodiscard]] Time due(const Game& game) const;

    /// Sets both clocks to the full time, with the next move of @p game as the first.
    void startAt(const Game& game);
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
