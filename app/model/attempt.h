#pragma once

#include "model/commands.h"

// What each command does. Only after() calls these.
namespace gato {

/// One command being carried out, on a copy of the state that is thrown away if it is refused.
struct Attempt {
    [[nodiscard]] Refusable<> checkOwner() const;
    /// Refused unless the sender may undo and reset, and has seen the game as it is.
    [[nodiscard]] Refusable<> checkControl() const;

    /// Has everyone else told of it.
    void tell(Change::Kind what, const std::optional<Marked>& about = std::nullopt);
    /// Has History keep the game on the board.
    void keepRecord();
    /// Gives each of two players the other's mark.
    void swapMarks() { std::swap(state.seats[0], state.seats[1]); }
    /// Replaces the seats. Guests who so lose theirs do so for `cause`.
    void changeSeats(Seats seats, Departure::Cause cause);

    Step& step;
    TableState& state;        ///< The step's.
    const TableState& before; ///< As it was.
    const Sender& sender;
    const Occasion& occasion;
    bool isStale = false;
    /// The version that the table will have, unless the command proves to be news to nobody.
    qint64 version = 0;
    /// A command that can be sent without anyone looking doesn't show that they saw the news.
    bool showsWhatWasSeen = true;
};

Refusable<> carryOut(Attempt& attempt, const command::Play& play);
Refusable<> carryOut(Attempt& attempt, command::Undo);
Refusable<> carryOut(Attempt& attempt, command::Redo);
Refusable<> carryOut(Attempt& attempt, const command::PlayFrom& from);

Refusable<> carryOut(Attempt& attempt, command::Choose choose);
Refusable<> carryOut(Attempt& attempt, command::Resign);
Refusable<> carryOut(Attempt& attempt, command::CheckTime);

Refusable<> carryOut(Attempt& attempt, command::Reset);
Refusable<> carryOut(Attempt& attempt, command::Rematch);
Refusable<> carryOut(Attempt& attempt, const command::NewGame& next);
Refusable<> carryOut(Attempt& attempt, const command::Resume& resume);
Refusable<> carryOut(Attempt& attempt, const command::KeepNotes& notes);
Refusable<> carryOut(Attempt& attempt, command::ClearScore);
Refusable<> carryOut(Attempt& attempt, command::DeleteRecords deletion);

Refusable<> carryOut(Attempt& attempt, const command::Reseat& wanted);
Refusable<> carryOut(Attempt& attempt, const command::Join& join);
Refusable<> carryOut(Attempt& attempt, const command::Free& free);
Refusable<> carryOut(Attempt& attempt, const command::Readmit& readmit);
Refusable<> carryOut(Attempt& attempt, const command::Rename& rename);
Refusable<> carryOut(Attempt& attempt, command::AllowHints hints);
Refusable<> carryOut(Attempt& attempt, command::CountHint);
Refusable<> carryOut(Attempt& attempt, command::Share share);

} // namespace gato
