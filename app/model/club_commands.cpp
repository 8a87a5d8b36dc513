// The commands of club play: choosing a side, resigning, and losing on time.
#include "model/attempt.h"

namespace gato {
namespace {

Change::Kind changeBy(Swap2::Choice choice) {
    if (choice == Swap2::Choice::Add) {
        return Change::Kind::Add;
    }
    return choice == Swap2::Choice::Swap ? Change::Kind::Swap : Change::Kind::Stay;
}

Refusable<> forfeit(Attempt& attempt, Mark loser, Ending cause) {
    const auto done = attempt.state.record.game.forfeit(loser, cause);
    attempt.keepRecord();
    return refusalIn(done);
}

} // namespace

Refusable<> carryOut(Attempt& attempt, command::Choose choose) {
    TableState& state = attempt.state;
    Record& record = state.record;
    if (attempt.isStale) {
        return std::unexpected(TableError::Stale);
    }
    if (const auto allowed = state.checkTurn(attempt.sender); !allowed) {
        return allowed;
    }
    if (!record.terms.swap2) {
        return std::unexpected(Error::NoSuchChoice);
    }
    Marked chooser{state.player(*record.actor()), *record.actor()};
    if (const auto chosen = record.terms.swap2->choose(record.game, choose.choice); !chosen) {
        return refusalIn(chosen);
    }
    if (choose.choice == Swap2::Choice::Swap) {
        attempt.swapMarks();
        chooser.mark = state.rules().after(chooser.mark);
    }
    attempt.tell(changeBy(choose.choice), chooser);
    return {};
}

// The other player's move may cross it, but it must not reach the next game.
Refusable<> carryOut(Attempt& attempt, command::Resign) {
    const TableState& state = attempt.state;
    const auto own = state.marksOf(attempt.sender);
    if (own.empty()) {
        return std::unexpected(TableError::NoSeat);
    }
    if (attempt.occasion.saw.value_or(state.version) < state.record.takenUpAt) {
        return std::unexpected(TableError::Stale);
    }
    const Mark loser = state.isTurnOf(attempt.sender) ? *state.record.actor() : own.front();
    const auto done = forfeit(attempt, loser, Ending::Resigned);
    return done && state.record.holder(*state.game().winner()).isOpen()
               ? std::unexpected(TableError::NoOpponent)
               : done;
}

// The computer keeps within its time, unless a busy server makes it wait, which is not its fault.
Refusable<> carryOut(Attempt& attempt, command::CheckTime) {
    const TableState& state = attempt.state;
    attempt.showsWhatWasSeen = false;
    if (state.isClockRunning() && !state.isComputersTurn() &&
        state.record.terms.clock->due(state.game()).count() == 0) {
        return forfeit(attempt, *state.record.actor(), Ending::Time);
    }
    attempt.version = state.version;
    return {};
}

} // namespace gato
