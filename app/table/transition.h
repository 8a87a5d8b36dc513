#pragma once

#include "table/commands.h"

// What each command does. Only after() calls these.
namespace gato {

/// One command being carried out, on a copy of the state that is thrown away if it is refused.
struct Transition {
    /// The version that the table will have, if the command is news.
    [[nodiscard]] qint64 version() const { return before.version + 1; }
    [[nodiscard]] qint64 newPlace() const;
    [[nodiscard]] Refusable<> checkOwner() const;
    /// Refused unless the sender may reset, and has seen the game as it is.
    [[nodiscard]] Refusable<> checkControl() const;

    /// Refused unless the sender is seated or owns the table, and has seen the game as it is.
    [[nodiscard]] Refusable<> checkSay() const;

    /// Does what `offer` stands for, if none of its `awaited` has yet to agree, and otherwise asks
    /// them. If that very offer awaits the sender, it is accepted.
    Refusable<Effect> propose(Offer offer);

    /// Has the step hold the sender's device, for the command to change.
    [[nodiscard]] Refusable<> fetchDevice();
    /// As identified(), with the people of the sender's device.
    [[nodiscard]] Refusable<Lineup> identify(const Lineup& wanted, const Rules& rules);

    /// Has everyone else told of it.
    void tell(Change::Kind what, const std::optional<Marked>& about = std::nullopt);
    /// Has the Archive keep the game on the board.
    void keepRecord();
    /// Before a person's move or a forfeit.
    void startRecord();
    /// Before any move. Whoever has left without sitting through one has no part in the game.
    void forgetPassersBy();
    /// Gives each of two players the other's mark.
    void swapMarks() { std::swap(state.seats[0], state.seats[1]); }
    /// Lets the guests whose seats were freed take one again.
    void readmitAll();
    /// Replaces the seats. Guests who so lose theirs do so for `cause`.
    void changeSeats(Seats seats, Departure::Cause cause);

    Step& step;
    TableState& state;        ///< The step's.
    const TableState& before; ///< As it was.
    const Sender& sender;
    const Occasion& occasion;
    bool isStale = false;
};

// What each offer does, once nobody has a say any more.
Refusable<> takeBack(Transition& transition);
Refusable<> playFrom(Transition& transition, const std::vector<Cell>& line);
Refusable<> agreeDraw(Transition& transition);
Refusable<> clearScore(Transition& transition);

Refusable<Effect> carryOut(Transition& transition, const command::Play& play);
Refusable<Effect> carryOut(Transition& transition, command::Undo);
Refusable<Effect> carryOut(Transition& transition, command::Redo);
Refusable<Effect> carryOut(Transition& transition, const command::PlayFrom& from);

Refusable<Effect> carryOut(Transition& transition, command::Choose choose);
Refusable<Effect> carryOut(Transition& transition, command::Resign);
Refusable<Effect> carryOut(Transition& transition, command::Draw);
Refusable<Effect> carryOut(Transition& transition, command::Accept);
Refusable<Effect> carryOut(Transition& transition, command::Decline);
Refusable<Effect> carryOut(Transition& transition, command::WalkOut);
Refusable<Effect> carryOut(Transition& transition, command::CheckTime);

Refusable<Effect> carryOut(Transition& transition, command::Reset);
Refusable<Effect> carryOut(Transition& transition, command::Rematch);
Refusable<Effect> carryOut(Transition& transition, const command::NewGame& next);
Refusable<Effect> carryOut(Transition& transition, const command::Resume& resume);
Refusable<Effect> carryOut(Transition& transition, command::KeepRecord);
Refusable<Effect> carryOut(Transition& transition, command::ClearScore);
Refusable<Effect> carryOut(Transition& transition, const command::Recognise& recognise);

Refusable<Effect> carryOut(Transition& transition, const command::Reseat& wanted);
Refusable<Effect> carryOut(Transition& transition, const command::Join& join);
Refusable<Effect> carryOut(Transition& transition, const command::Free& free);
Refusable<Effect> carryOut(Transition& transition, const command::Readmit& readmit);
Refusable<Effect> carryOut(Transition& transition, const command::Rename& rename);
Refusable<Effect> carryOut(Transition& transition, command::AllowHints hints);
Refusable<Effect> carryOut(Transition& transition, command::CountHint);
Refusable<Effect> carryOut(Transition& transition, command::Share share);

/// Whether `command` may be sent at the tournament's table of `state`.
bool suitsFixture(const Command& command, const TableState& state);
Refusable<Effect> carryOut(Transition& transition, const command::Direct& direct);

} // namespace gato
