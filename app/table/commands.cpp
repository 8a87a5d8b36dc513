#include "table/commands.h"

#include "table/scoring.h"
#include "table/seating.h"
#include "table/transition.h"

namespace gato {
namespace {

// A finished game keeps its players, whoever sits down afterwards.
void followSeats(Step& step) {
    TableState& state = step.state;
    if (step.device) {
        for (const Person& person : step.device->people) {
            state.recognise(person);
        }
    }
    if (!state.game().isOver()) {
        state.record.seat(state.holders());
    }
}

// Someone of the owner's may also be on a phone, as a guest.
bool seatsSomeoneTwice(const TableState& state) {
    return std::ranges::any_of(state.seats, [&](const Seat& seat) {
        return seat.player.isGuest() && std::ranges::any_of(state.seats, [&](const Seat& other) {
                   return other.player.isHuman() && other.player.id == seat.player.id;
               });
    });
}

// Such a command doesn't show that its sender has seen the news.
bool isSentWithoutLooking(const Command& command) {
    return std::holds_alternative<command::CheckTime>(command) ||
           std::holds_alternative<command::CountHint>(command) ||
           std::holds_alternative<command::Recognise>(command) ||
           std::holds_alternative<command::Share>(command);
}

void noteWhatWasSeen(TableState& state, const Sender& sender, qint64 version) {
    const auto isSendersHuman = [&](const Seat& seat) {
        return seat.player.isHuman() && sender.actsFor(seat.player);
    };
    if (sender.isOwner || std::ranges::any_of(state.seats, isSendersHuman)) {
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

Refusable<Step> firstStep(const command::NewGame& game, Device owner) {
    Step step{{.record = Record::readyMade(game.game, game.names, game.terms).withFittedNames(),
               .everPlayed = !game.game.moves().empty()}};
    TableState& state = step.state;
    const auto players = identified(game.lineup, game.game.rules(), state, owner);
    if (!players) {
        return std::unexpected(players.error());
    }
    state.seats = seatsForNewGame(*players, {});
    state.record.id = state.record.takenUpAt = state.version;
    state.host = owner.key == Device::windowKey ? QString{} : owner.meetPlayer();
    step.device = std::move(owner);
    followSeats(step);
    return step;
}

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
    if (seatsSomeoneTwice(next)) {
        return std::unexpected(TableError::AlreadySeated);
    }
    followSeats(step);
    setClockForTurn(next.record, state.record);
    if (next.game().isOver()) {
        forgetReopenings(next.changes);
    }
    if (const auto settled = settleScores(state, step, occasion); !settled) {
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
    step.wasPlayed = next.record.id == state.record.id && next.game() != state.game();
    return step;
}

bool allows(const TableState& state, const Sender& sender, const Command& command) {
    return after(state, sender, command).has_value();
}

} // namespace gato
