#pragma once

#include "model/commands.h"

namespace gato {

/// A private board on a record: one steps through its moves, and tries others. It sends nothing
/// to a table.
class Study {
public:
    /// At the record's last move.
    explicit Study(Record record);

    [[nodiscard]] const Record& record() const { return record_; }
    /// The moves to step through: the record's, or those that lead to the latest one tried.
    [[nodiscard]] const Game& line() const { return line_; }
    /// How many moves of line() are on the board.
    [[nodiscard]] std::size_t shownMoves() const { return shown_; }
    [[nodiscard]] Game position() const;
    /// How many moves line() has in common with the record.
    [[nodiscard]] std::size_t playedMoves() const;
    /// Whether the board holds a move that was only tried.
    [[nodiscard]] bool isTrying() const { return shown_ > playedMoves(); }

    /// Stepping back onto the record's own moves takes up its line again.
    void show(std::size_t moves);
    /// Tries `move` on the board, for whoever is to move there.
    Result<Cell> tryMove(const command::Play& move);
    /// Takes up `record`, which is the same one after more has happened in it.
    void follow(Record record);

    /// The command with which the owner goes on from position(). The game in play goes on in its
    /// own record, if the moves tried are the owner's to make; anything else is a new game, for no
    /// point.
    [[nodiscard]] Command playFromHere(const TableState& state) const;

private:
    Record record_;
    Game line_;
    std::size_t shown_;
};

} // namespace gato
