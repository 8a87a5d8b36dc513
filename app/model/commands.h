#pragma once

#include "model/table_state.h"

#include <variant>

namespace gato {

/// Everything that can be asked of a table.
namespace command {

/// A move: a cell pointed at (with gravity, any cell of the column), or text as people type it.
struct Play {
    std::variant<Cell, QString> move;
};
/// Takes back the latest move by a person, with the computer's moves after it.
struct Undo {};
/// Plays again what one Undo took back.
struct Redo {};
/// Goes back to the position after `moves` moves, so that play goes on from there.
struct Rewind {
    std::size_t moves = 0;
};
struct Reset {};
struct Rematch {};
/// Replaces the game, with an empty one or one from a file. Guests stay seated where they can.
/// The score carries on only into an empty game with the same rules and seats.
struct NewGame {
    Game game;
    Seats seats;
};
/// Brings back the unfinished game that NewGame, Reset or Rewind last gave up, with its seats and
/// score. It changes places with the present game, if that is unfinished too.
struct Restore {};
/// Changes who plays, and keeps the game.
struct Reseat {
    Seats seats;
};
/// Seats the sender in the first open seat.
struct Join {
    QString name;
};
/// Reopens a guest's seat, for that guest or the owner.
struct Free {
    Mark mark = Mark::X;
};
/// Names a seat that the sender plays.
struct Rename {
    Mark mark = Mark::X;
    QString name;
};
struct AllowHints {
    bool allowed = true;
};
/// Tells everyone that the player to move had help.
struct UseHint {};

} // namespace command

using Command = std::variant<command::Play, command::Undo, command::Redo, command::Rewind,
                             command::Reset, command::Rematch, command::NewGame, command::Restore,
                             command::Reseat, command::Join, command::Free, command::Rename,
                             command::AllowHints, command::UseHint>;

/// The state after `command`, or why there is none. With the version that the sender `saw`, a
/// command that would change the game is refused if the game has changed since.
Refusable<TableState> after(const TableState& state, const Sender& sender, const Command& command,
                            std::optional<qint64> saw = std::nullopt);

/// Whether after() would accept `command`: what a view asks before it offers a control.
bool allows(const TableState& state, const Sender& sender, const Command& command);

} // namespace gato
