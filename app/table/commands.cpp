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
           std::holds_alternative<command::Direct>(command) ||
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

// What was said of one result, or of its absence, is untrue once there is another game or result.
void forgetEarlierResults(std::vector<Change>& changes, qint64 version) {
    std::erase_if(changes, [&](const Change& change) {
        return change.what == Change::Kind::Reopen && change.version < version;
    });
    for (Change& change : changes) {
        if (change.version < version) {
            change.result.reset();
        }
    }
}

bool haveSamePlayers(const Lineup& a, const Lineup& b) {
    return std::ranges::is_permutation(a, b, {}, &Player::id, &Player::id);
}

bool isAnotherTurn(const Record& record, const Record& before) {
    return record.game != before.game || record.terms.swap2 != before.terms.swap2;
}

// Nobody's time runs until they have shown that they are there, and so has whoever plays them.
void awaitPlayers(TableState& state, const Lineup& alreadyHere = {}) {
    auto& clock = state.record.terms.clock;
    const QStringList awaited = std::exchange(state.yetToAct, {});
    if (clock && state.startsClocksAtOnce) {
        clock->start(state.game());
    } else if (clock && state.spansDevices()) {
        for (const Player& player : state.lineup()) {
            if (player.isPerson() &&
                (awaited.contains(player.id) || !findPlayer(alreadyHere, player.id))) {
                state.yetToAct += player.id;
            }
        }
    }
}

/// Keeps true what depends on the game and its players, after any command.
void followGame(TableState& next, const TableState& before, qint64 version) {
    const bool isAnotherGame = next.record.id != before.record.id;
    const bool hasMovedOn = isAnotherGame || isAnotherTurn(next.record, before.record);
    if (hasMovedOn) {
        next.offer.reset();
        next.refusedOffers.clear();
    }
    if (isAnotherGame || !haveSamePlayers(next.lineup(), before.lineup())) {
        next.offer.reset();
        awaitPlayers(next, isAnotherGame ? Lineup{} : before.lineup());
    }
    if (auto& clock = next.record.terms.clock;
        clock && hasMovedOn && !isAnotherGame && !next.game().isOver()) {
        clock->restartTurn(next.game());
    }
    if (isAnotherGame || next.game().isOver() != before.game().isOver()) {
        forgetEarlierResults(next.changes, version);
    }
    if (isAnotherGame || next.game() != before.game()) {
        next.helpedHere.clear();
    }
    next.positionVersion = hasMovedOn ? version : next.positionVersion;
    next.everPlayed = next.everPlayed || !next.game().moves().empty();
}

Refusable<Step> stepOf(const TableState& state, const Sender& sender, const Command& command,
                       const Occasion& occasion) {
    if (state.fixture && !suitsFixture(command, state)) {
        return std::unexpected(TableError::InTournament);
    }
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
    next.version = step.effect == Effect::News ? transition.version() : state.version;
    followSeats(step);
    followGame(next, state, next.version);
    if (const auto settled = settleScores(state, step, occasion); !settled) {
        return std::unexpected(settled.error());
    }
    if (step.effect == Effect::News && !isSentWithoutLooking(command)) {
        noteWhatWasSeen(next, sender, std::min(saw, state.version));
    }
    step.recordChanged = next.record != state.record;
    step.seatsChanged = next.lineup() != state.lineup() || next.departures != state.departures ||
                        next.fixture != state.fixture || next.hasServedTournament();
    step.wasPlayed = next.record.id == state.record.id && next.game() != state.game();
    return step;
}

} // namespace

Refusable<Step> firstStep(const command::NewGame& game, Device owner, bool startsClocksAtOnce) {
    Step step{{.record = Record::readyMade(game.game, game.names, game.terms).withFittedNames(),
               .startsClocksAtOnce = startsClocksAtOnce,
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
    awaitPlayers(state);
    return step;
}

Step firstStep(const Record& game, const Lineup& players, const Fixture& fixture) {
    Step step{{.record = game,
               .seats = {},
               .fixture = fixture,
               .hintsChosen = false,
               .startsClocksAtOnce = fixture.runsClocks}};
    TableState& state = step.state;
    for (const Player& player : players) {
        state.seats.push_back({player});
    }
    state.record.id = state.record.takenUpAt = state.version;
    followSeats(step);
    awaitPlayers(state);
    return step;
}

Refusable<Step> after(const TableState& state, const Sender& sender, const Command& command,
                      const Occasion& occasion) {
    auto step = stepOf(state, sender, command, occasion);
    if (!step || !state.holdsToGame(sender)) {
        return step;
    }
    const bool staysInGame = !std::holds_alternative<command::WalkOut>(command) &&
                             step->state.record.id == state.record.id &&
                             haveSamePlayers(step->state.lineup(), state.lineup());
    if (staysInGame) {
        return step;
    }
    Occasion checked = occasion;
    checked.saw.reset();
    auto resignation = stepOf(state, sender, command::Resign{}, checked);
    step = resignation ? stepOf(resignation->state, sender, command, checked) : resignation;
    if (!step || step->effect == Effect::Nothing) {
        return step ? resignation : step;
    }
    if (step->state.record.id == state.record.id) {
        step->recordChanged = step->wasPlayed = true;
    } else {
        step->resigned = resignation->state.record;
    }
    return step;
}

bool allows(const TableState& state, const Sender& sender, const Command& command) {
    return after(state, sender, command).has_value();
}

} // namespace gato
