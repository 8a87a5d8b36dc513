// The commands that end a game or settle its opening: choosing a side, resigning, a draw, and
// running out of time.
#include "table/transition.h"

namespace gato {
namespace {

Change::Kind changeBy(Swap2::Choice choice) {
    if (choice == Swap2::Choice::Add) {
        return Change::Kind::Add;
    }
    return choice == Swap2::Choice::Swap ? Change::Kind::Swap : Change::Kind::Stay;
}

template <typename T>
Refusable<Effect> newsOf(const Result<T>& done) {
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

    Marked chooser{state.player(*record.actor()), *record.actor()};
    if (const auto chosen = record.choose(choose.choice); !chosen) {
        return std::unexpected(chosen.error());
    }
    state.yetToAct.removeAll(chooser.player.id);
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
    transition.startRecord();
    const auto done = newsOf(transition.state.record.game.forfeit(loser, Ending::Resigned));
    return done && state.record.holder(*state.game().winner()).isOpen()
               ? std::unexpected(TableError::NoOpponent)
               : done;
}

// The computer has a say in a draw, unless a referee declares it.
Refusable<Effect> carryOut(Transition& transition, command::Draw) {
    const TableState& state = transition.state;
    QStringList awaited = state.othersAmong(state.record.lineup, transition.sender);
    for (const Player& player : state.record.lineup) {
        if (player.isComputer() && !state.isReferee(transition.sender)) {
            awaited += player.id;
        }
    }
    return transition.propose({.what = Offer::Kind::Draw, .awaited = awaited});
}

Refusable<> agreeDraw(Transition& transition) {
    Record& record = transition.state.record;
    if (record.game.isOver()) {
        return std::unexpected(Error::GameOver);
    }
    transition.startRecord();
    if (std::ranges::any_of(record.lineup, &Player::isOpen)) {
        return std::unexpected(TableError::NoOpponent);
    }
    record.game.draw().value();
    transition.tell(Change::Kind::Draw);
    return {};
}

Refusable<Effect> carryOut(Transition& /*transition*/, command::WalkOut) {
    return Effect::Nothing;
}

// The computer keeps within its time, unless a busy server makes it wait, which is not its fault.
Refusable<Effect> carryOut(Transition& transition, command::CheckTime) {
    TableState& state = transition.state;
    if (!state.isClockRunning()) {
        return Effect::Nothing;
    }
    const Mark actor = *state.record.actor();
    if (state.isComputersTurn() || state.record.timeLeft(actor) > Clock::Time{0}) {
        return Effect::Quiet; // The time that has passed is kept.
    }
    transition.startRecord();
    return newsOf(state.record.game.runOutOfTime(actor));
}

} // namespace gato
