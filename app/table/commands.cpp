#include "table/commands.h"

#include "table/scoring.h"
#include "table/transition.h"

namespace gato {
namespace {

// A finished game keeps its players, whoever sits down afterwards. Their names still follow them.
void followSeats(TableState& state) {
    if (!state.game().isOver()) {
        state.record.seat(state.holders());
    }
    for (const Seat& seat : state.seats) {
        const Player& player = seat.player;
        if (const Player* recorded = findPlayer(state.record.lineup, player.id);
            recorded && *recorded != player) {
            state.record.identify(player.id, player);
        }
        for (Player& member : state.family) {
            member.name = member.id == player.id ? player.name : member.name;
        }
    }
}

// Such a command doesn't show that its sender has seen the news.
bool isSentWithoutLooking(const Command& command) {
    return std::holds_alternative<command::CheckTime>(command) ||
           std::holds_alternative<command::CountHint>(command) ||
           std::holds_alternative<command::Share>(command);
}

void noteWhatWasSeen(TableState& state, const Sender& sender, qint64 version) {
    if (sender.isOwner) {
        state.ownerSaw = std::max(state.ownerSaw, version);
    }
    if (const auto mark = state.guestMarkOf(sender)) {
        qint64& saw = state.seats[indexOf(*mark)].saw;
        saw = std::max(saw, version);
    }
}

// Once a game has a result again, it is no longer true that it has none.
void forgetReopenings(std::vector<Change>& changes) {
    std::erase_if(changes,
                  [](const Change& change) { return change.what == Change::Kind::Reopen; });
    for (Change& change : changes) {
        if (change.what == Change::Kind::Undo) {
            change.result.reset();
        }
    }
}

bool isAnotherTurn(const Record& record, const Record& before) {
    return record.game != before.game || record.terms.swap2 != before.terms.swap2;
}

// In a Swap2 opening each step has a first move's time, and the clocks start after it.
void setClockForTurn(Record& record, const Record& before) {
    auto& clock = record.terms.clock;
    if (!clock || record.id != before.id || !isAnotherTurn(record, before) ||
        record.game.isOver()) {
        return;
    }
    if (before.stage() == Swap2::Stage::Done) {
        clock->restartTurn(record.game);
    } else {
        clock->startAt(record.game);
    }
}

} // namespace

Refusable<Step> after(const TableState& state, const Sender& sender, const Command& command,
                      const Occasion& occasion) {
    const qint64 saw = occasion.saw.value_or(state.version);
    Step step{state};
    TableState& next = step.state;
    if (state.isClockRunning()) {
        next.record.terms.clock->spend(occasion.elapsed);
    }
    Transition transition{.step = step,
                          .state = next,
                          .before = state,
                          .sender = sender,
                          .occasion = occasion,
                          .isStale = saw < state.positionVersion || saw > state.version};
    const auto effect =
        std::visit([&](const auto& one) { return carryOut(transition, one); }, command);
    if (!effect) {
        return std::unexpected(effect.error());
    }
    step.effect = *effect;
    if (step.effect == Effect::Nothing) {
        return Step{state, Effect::Nothing};
    }
    followSeats(next);
    setClockForTurn(next.record, state.record);
    if (next.game().isOver()) {
        forgetReopenings(next.changes);
    }
    if (const auto settled = settleScores(state, step, occasion.history); !settled) {
        return std::unexpected(settled.error());
    }

    next.version = step.effect == Effect::News ? transition.version() : state.version;
    if (step.effect == Effect::News && !isSentWithoutLooking(command)) {
        noteWhatWasSeen(next, sender, std::min(saw, state.version));
    }
    if (isAnotherTurn(next.record, state.record)) {
        next.positionVersion = next.version;
    }
    if (next.game() != state.game() || next.record.id != state.record.id) {
        next.helpedHere.clear();
    }
    next.everPlayed = next.everPlayed || !next.game().moves().empty();
    step.recordChanged = next.record != state.record;
    return step;
}

bool allows(const TableState& state, const Sender& sender, const Command& command) {
    return after(state, sender, command).has_value();
}

} // namespace gato
