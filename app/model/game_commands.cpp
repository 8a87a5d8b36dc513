// The commands that put another record on the board, or change what earlier ones left.
#include "model/attempt.h"
#include "model/lineups.h"
#include "model/rivalry.h"
#include "model/seating.h"

namespace gato {
namespace {

// History has the record that this replaces already, if anyone moved in it.
void takeUp(Attempt& attempt, Record record, Change::Kind what) {
    record.takenUpAt = attempt.version;
    if (record.id == 0) {
        record.id = attempt.version;
    }
    attempt.state.record = std::move(record);
    attempt.tell(what);
}

QString rivalryKeyOf(const TableState& state) {
    return Rivalry{state.rules(), state.holders()}.key();
}

// An unfinished record is its own way back. A score or a guest needs one where there is none.
void keepWayBack(const TableState& before, TableState& state) {
    const bool isWorthIt = gamesIn(before.score) > 0 || before.hasGuests();
    if (isWorthIt && !before.record.isUnfinished()) {
        state.putOff = before.record.rematch();
        state.putOff->lineup = before.holders();
    }
    if (const auto& way = state.putOff;
        way && Rivalry{way->rules(), way->lineup}.key() == rivalryKeyOf(state)) {
        state.putOff.reset();
    }
}

} // namespace

Refusable<> carryOut(Attempt& attempt, command::Reset) {
    if (const auto allowed = attempt.checkControl(); !allowed) {
        return allowed;
    }
    Match match{attempt.state.game()};
    match.reset();
    const Terms terms = attempt.state.record.terms.afresh(match.game());
    takeUp(attempt, Record::readyMade(match.game(), {}, terms), Change::Kind::Reset);
    return {};
}

Refusable<> carryOut(Attempt& attempt, command::Rematch) {
    const TableState& state = attempt.state;
    if (!attempt.sender.isOwner && state.marksOf(attempt.sender).empty()) {
        return std::unexpected(TableError::NoSeat);
    }
    if (!state.game().isOver()) {
        return std::unexpected(Error::GameNotOver);
    }
    if (attempt.isStale) {
        return std::unexpected(TableError::Stale);
    }
    if (state.record.rematchSwapsMarks()) {
        attempt.swapMarks();
    }
    takeUp(attempt, state.record.rematch(), Change::Kind::Rematch);
    return {};
}

Refusable<> carryOut(Attempt& attempt, const command::NewGame& next) {
    if (const auto allowed = attempt.checkOwner(); !allowed) {
        return allowed;
    }
    TableState& state = attempt.state;
    const auto lineup = identified(next.lineup, next.game.rules(), state);
    if (!lineup) {
        return refusalIn(lineup);
    }
    attempt.changeSeats(seatsForNewGame(*lineup, state.seats), Departure::Cause::Displaced);
    Record record = Record::readyMade(next.game, next.names, next.terms);
    record.scored = record.scored && next.scored;
    state.putOff.reset();
    takeUp(attempt, std::move(record), Change::Kind::NewGame);
    return {};
}

Refusable<> carryOut(Attempt& attempt, const command::Resume& resume) {
    if (const auto allowed = attempt.checkOwner(); !allowed) {
        return allowed;
    }
    TableState& state = attempt.state;
    Record record = resume.record;
    if (attempt.isStale) {
        return std::unexpected(TableError::Stale);
    }
    if (record.game.isOver() || record.id == state.record.id) {
        return std::unexpected(TableError::NothingToRestore);
    }
    const auto lineup = identified(underPresentNames(record.lineup, state), record.rules(), state);
    if (!lineup) {
        return refusalIn(lineup);
    }
    for (std::size_t index = 0; index < lineup->size(); ++index) {
        if (const Player was = record.lineup[index]; was.isHuman()) {
            record.identify(was.id, (*lineup)[index]);
        }
    }
    attempt.changeSeats(seatsForResumedGame(*lineup, state), Departure::Cause::Displaced);
    const auto what = record.tree.nodes().empty() ? Change::Kind::NewGame : Change::Kind::Resume;
    takeUp(attempt, std::move(record), what);
    keepWayBack(attempt.before, state);
    return {};
}

Refusable<> carryOut(Attempt& attempt, const command::KeepNotes& notes) {
    if (const auto allowed = attempt.checkOwner(); !allowed) {
        return allowed;
    }
    Record& present = attempt.state.record;
    attempt.version = attempt.state.version;
    attempt.showsWhatWasSeen = false;
    if (notes.record.id != present.id) {
        attempt.step.annotated = notes.record;
    } else if (notes.record.tree.holds(present.game.moves())) {
        present.replaceTree(notes.record.tree);
    } else {
        return std::unexpected(TableError::Stale);
    }
    return {};
}

Refusable<> carryOut(Attempt& attempt, command::ClearScore) {
    if (const auto allowed = attempt.checkOwner(); !allowed) {
        return allowed;
    }
    if (attempt.isStale) {
        return std::unexpected(TableError::Stale);
    }
    if (gamesIn(std::exchange(attempt.state.score, {})) > 0) {
        attempt.tell(Change::Kind::ClearScore);
    }
    return {};
}

Refusable<> carryOut(Attempt& attempt, command::DeleteRecords deletion) {
    if (const auto allowed = attempt.checkOwner(); !allowed) {
        return allowed;
    }
    Record& present = attempt.state.record;
    present.kept = present.kept && deletion.id.value_or(present.id) != present.id;
    attempt.step.deletion = deletion;
    return {};
}

} // namespace gato
