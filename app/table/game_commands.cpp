// The commands that put another record on the board, or change what earlier ones left.
#include "record/rivalry.h"
#include "table/lineups.h"
#include "table/seating.h"
#include "table/transition.h"

namespace gato {
namespace {

// The Archive has the record that this replaces already, if anyone moved in it.
void takeUp(Transition& transition, Record record, Change::Kind what) {
    TableState& state = transition.state;
    // That hints were allowed without a clock says nothing of a game with one.
    if (record.terms.clock && !state.record.terms.clock && state.hintsChosen == true) {
        state.hintsChosen.reset();
    }
    record.takenUpAt = transition.version();
    if (record.id == 0) {
        record.id = transition.version();
        transition.readmitAll(); // A seat is freed for one game.
    }
    state.record = std::move(record);
    transition.tell(what);
}

QString rivalryKeyOf(const TableState& state) {
    return Rivalry{state.rules(), state.holders()}.key();
}

// An unfinished record is its own way back. Players with a score or a guest who have none get their
// next game as one.
std::optional<Record> wayBackTo(const Transition& transition) {
    const TableState& before = transition.before;
    const bool isWorthIt = gamesIn(before.score) > 0 || before.hasGuests();
    if (!isWorthIt || before.record.isUnfinished() ||
        rivalryKeyOf(before) == rivalryKeyOf(transition.state)) {
        return std::nullopt;
    }
    Record next = before.record.rematch();
    next.lineup = before.holders();
    next.id = next.takenUpAt = before.version;
    next.place = transition.newPlace();
    return next;
}

} // namespace

Refusable<Effect> carryOut(Transition& transition, command::Reset) {
    if (const auto allowed = transition.checkControl(); !allowed) {
        return std::unexpected(allowed.error());
    }
    Match match{transition.state.game()};
    match.reset();
    const Terms terms = transition.state.record.terms.afresh(match.game());
    takeUp(transition, Record::readyMade(match.game(), {}, terms), Change::Kind::Reset);
    return Effect::News;
}

Refusable<Effect> carryOut(Transition& transition, command::Rematch) {
    const TableState& state = transition.state;
    if (!transition.sender.isOwner && state.marksOf(transition.sender).empty()) {
        return std::unexpected(TableError::NoSeat);
    }
    if (!state.game().isOver()) {
        return std::unexpected(Error::GameNotOver);
    }
    if (transition.isStale) {
        return std::unexpected(TableError::Stale);
    }
    if (state.record.rematchSwapsMarks()) {
        transition.swapMarks();
    }
    takeUp(transition, state.rematch(), Change::Kind::Rematch);
    return Effect::News;
}

Refusable<Effect> carryOut(Transition& transition, const command::NewGame& next) {
    if (const auto allowed = transition.checkOwner(); !allowed) {
        return std::unexpected(allowed.error());
    }
    TableState& state = transition.state;
    const auto lineup = transition.identify(next.lineup, next.game.rules());
    if (!lineup) {
        return std::unexpected(lineup.error());
    }
    transition.changeSeats(seatsForNewGame(*lineup, state.seats), Departure::Cause::Displaced);
    Record record = Record::readyMade(next.game, next.names, next.terms).withFittedNames();
    record.scored = record.scored && next.scored;
    takeUp(transition, std::move(record), Change::Kind::NewGame);
    return Effect::News;
}

Refusable<Effect> carryOut(Transition& transition, const command::Resume& resume) {
    if (const auto allowed = transition.checkOwner(); !allowed) {
        return std::unexpected(allowed.error());
    }
    TableState& state = transition.state;
    Record record = resume.record;
    if (transition.isStale) {
        return std::unexpected(TableError::Stale);
    }
    if (record.game.isOver() || record.id == state.record.id) {
        return std::unexpected(TableError::NothingToRestore);
    }
    const auto lineup = transition.identify(record.lineup, record.rules());
    if (!lineup) {
        return std::unexpected(lineup.error());
    }
    for (std::size_t index = 0; index < lineup->size(); ++index) {
        if (const Player was = record.lineup[index]; was.isHuman()) {
            record.identify(was.id, (*lineup)[index]);
        }
    }
    transition.changeSeats(seatsForResumedGame(*lineup, state), Departure::Cause::Displaced);
    const bool hasBegun = record.hasBegun();
    if (!hasBegun) { // Like any empty board, it is kept again from its first move.
        transition.step.takenBack = std::exchange(record.place, 0);
        record.startedAt = {};
    }
    takeUp(transition, std::move(record), hasBegun ? Change::Kind::Resume : Change::Kind::NewGame);
    transition.step.putAside = wayBackTo(transition);
    return Effect::News;
}

Refusable<Effect> carryOut(Transition& transition, command::KeepRecord) {
    if (const auto allowed = transition.checkOwner(); !allowed) {
        return std::unexpected(allowed.error());
    }
    transition.keepRecord();
    return Effect::Quiet;
}

Refusable<Effect> carryOut(Transition& transition, command::ClearScore) {
    const TableState& state = transition.state;
    const bool hasPoints = gamesIn(state.score) > 0;
    return transition.propose(
        {.what = Offer::Kind::ClearScore,
         .awaited =
             hasPoints ? state.othersAmong(state.holders(), transition.sender) : QStringList{}});
}

Refusable<> clearScore(Transition& transition) {
    if (gamesIn(std::exchange(transition.state.score, {})) > 0) {
        transition.tell(Change::Kind::ClearScore);
    }
    return {};
}

} // namespace gato
