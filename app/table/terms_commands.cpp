// The commands that end a game or settle its opening: choosing a side, resigning, and losing on
// time.
#include "table/transition.h"

namespace gato {
namespace {

Change::Kind changeBy(Swap2::Choice choice) {
    if (choice == Swap2::Choice::Add) {
        return Change::Kind::Add;
    }
    return choice == Swap2::Choice::Swap ? Change::Kind::Swap : Change::Kind::Stay;
}

Refusable<Effect> forfeit(Transition& transition, Mark loser, Ending cause) {
    transition.startRecord();
    const auto done = transition.state.record.game.forfeit(loser, cause);
    return done ? Refusable<Effect>{Effect::News} : std::unexpected(done.error());
}

} // namespace

Refusable<Effect> carryOut(Transition& transition, command::Choose choose) {
    TableState& state = transition.state;
    Record& record = state.record;
    if (transition.isStale) {
        return std::unexpected(TableError::Stale);
    }
    if (const auto allowed = state.checkTurn(transition.sender); !allowed) {
        return std::unexpected(allowed.error());
    }
    if (!record.terms.swap2) {
        return std::unexpected(Error::NoSuchChoice);
    }
    Marked chooser{state.player(*record.actor()), *record.actor()};
    if (const auto chosen = record.terms.swap2->choose(record.game, choose.choice); !chosen) {
        return std::unexpected(chosen.error());
    }
    if (choose.choice == Swap2::Choice::Swap) {
        transition.swapMarks();
        chooser.mark = state.rules().after(chooser.mark);
    }
    transition.tell(changeBy(choose.choice), chooser);
    return Effect::News;
}

// The other player's move may cross it, but it must not reach the next game.
Refusable<Effect> carryOut(Transition& transition, command::Resign) {
    const TableState& state = transition.state;
    const auto own = state.marksOf(transition.sender);
    if (own.empty()) {
        return std::unexpected(TableError::NoSeat);
    }
    if (transition.occasion.saw.value_or(state.version) < state.record.takenUpAt) {
        return std::unexpected(TableError::Stale);
    }
    const Mark loser = state.isTurnOf(transition.sender) ? *state.record.actor() : own.front();
    const auto done = forfeit(transition, loser, Ending::Resigned);
    return done && state.record.holder(*state.game().winner()).isOpen()
               ? std::unexpected(TableError::NoOpponent)
               : done;
}

// The computer keeps within its time, unless a busy server makes it wait, which is not its fault.
Refusable<Effect> carryOut(Transition& transition, command::CheckTime) {
    const TableState& state = transition.state;
    if (state.isClockRunning() && !state.isComputersTurn() &&
        state.record.terms.clock->due(state.game()).count() == 0) {
        return forfeit(transition, *state.record.actor(), Ending::Time);
    }
    return Effect::Quiet; // The time that has passed is kept.
}

} // namespace gato
