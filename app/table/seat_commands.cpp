// The commands about who sits at the table, and on what terms.
#include "record/names.h"
#include "table/seating.h"
#include "table/transition.h"

#include <algorithm>

namespace gato {
namespace {

bool isSeat(const TableState& state, Mark mark) {
    return indexOf(mark) < std::ssize(state.seats);
}

bool isAboutSharing(const Change& change) {
    return change.what == Change::Kind::SharingStopped ||
           change.what == Change::Kind::SharingResumed;
}

} // namespace

Refusable<Effect> carryOut(Transition& transition, const command::Reseat& wanted) {
    if (const auto allowed = transition.checkOwner(); !allowed) {
        return std::unexpected(allowed.error());
    }
    TableState& state = transition.state;
    const auto lineup = transition.identify(wanted.lineup, state.rules());
    if (!lineup) {
        return std::unexpected(lineup.error());
    }
    // To make room for guests again is to invite them all again.
    if (std::ranges::count_if(*lineup, &Player::isForGuest) >
        std::ranges::count_if(state.seats, &Player::isForGuest, &Seat::player)) {
        transition.readmitAll();
    }
    transition.changeSeats(seatsForSameGame(*lineup, state.seats), Departure::Cause::Freed);
    for (const Mark mark : state.marks()) {
        if (state.player(mark).id != transition.before.player(mark).id) {
            transition.tell(Change::Kind::Seats, Marked{state.player(mark), mark});
        }
    }
    return Effect::News;
}

Refusable<Effect> carryOut(Transition& transition, const command::Join& join) {
    TableState& state = transition.state;
    const Sender& sender = transition.sender;
    if (!state.marksOf(sender).empty()) {
        return std::unexpected(TableError::AlreadySeated);
    }
    const auto name = checkedName(join.name);
    if (!name) {
        return std::unexpected(name.error());
    }
    if (!state.openMarkFor(sender) || sender.key.isEmpty()) {
        return std::unexpected(TableError::NoOpenSeat);
    }
    const auto mark = join.mark ? join.mark : state.openMarkFor(sender);
    if (!isSeat(state, *mark) || !state.player(*mark).isOpen()) {
        return std::unexpected(TableError::SeatTaken);
    }
    if (const auto fetched = transition.fetchDevice(); !fetched) {
        return std::unexpected(fetched.error());
    }
    Device& device = *transition.step.device;
    device.choose(name->isEmpty() ? device.meetPlayer() : device.meet(*name));
    const Player guest = Player::guest(device.playing());
    Seats seats = state.seats;
    // A guest who sits down elsewhere no longer holds the seat that they left.
    for (Seat& seat : seats) {
        seat.leftBy = seat.leftBy.id == guest.id ? Player{} : seat.leftBy;
    }
    seats[indexOf(*mark)] = {.player = guest, .joinedAt = state.version, .saw = state.version};
    transition.changeSeats(std::move(seats), Departure::Cause::Freed);
    transition.tell(Change::Kind::Join);
    state.changes.back().by = Marked{guest, *mark}; // The sender may not have known them yet.
    return Effect::News;
}

Refusable<Effect> carryOut(Transition& transition, const command::Free& free) {
    const TableState& state = transition.state;
    const bool leaving = state.guestMarkOf(transition.sender) == free.mark;
    if (!leaving && !transition.sender.isOwner) {
        return std::unexpected(TableError::NotOwner);
    }
    if (!isSeat(state, free.mark) || !state.player(free.mark).isGuest()) {
        return std::unexpected(TableError::NotAGuest);
    }
    const Marked guest{state.player(free.mark), free.mark};
    Seats seats = state.seats;
    seats[indexOf(free.mark)] = {.leftBy = guest.player};
    transition.changeSeats(std::move(seats),
                           leaving ? Departure::Cause::Left : Departure::Cause::Freed);
    transition.tell(leaving ? Change::Kind::Leave : Change::Kind::Free, guest);
    return Effect::News;
}

Refusable<Effect> carryOut(Transition& transition, const command::Readmit& readmit) {
    if (const auto allowed = transition.checkOwner(); !allowed) {
        return std::unexpected(allowed.error());
    }
    auto& departures = transition.state.departures;
    const auto sentAway = std::ranges::find_if(departures, [&](const Departure& departure) {
        return departure.guest.id == readmit.id && departure.cause == Departure::Cause::Freed;
    });
    if (sentAway == departures.end()) {
        return Effect::Nothing;
    }
    sentAway->cause = Departure::Cause::Left;
    return Effect::News;
}

Refusable<Effect> carryOut(Transition& transition, const command::Rename& rename) {
    TableState& state = transition.state;
    if (!isSeat(state, rename.mark) || !state.plays(transition.sender, rename.mark)) {
        return std::unexpected(TableError::NoSeat);
    }
    const auto name = checkedName(rename.name);
    if (!name) {
        return std::unexpected(name.error());
    }
    if (const auto fetched = transition.fetchDevice(); !fetched) {
        return std::unexpected(fetched.error());
    }
    Person person = state.player(rename.mark).person();
    Device& device = *transition.step.device;
    if (!name->isEmpty() && !isSameName(*name, person.name) && device.called(*name)) {
        return std::unexpected(TableError::NameTaken);
    }
    person.name = *name;
    if (device.find(person.id)) {
        device.put(person);
    }
    std::ignore = carryOut(transition, command::Recognise{person});
    return Effect::News;
}

Refusable<Effect> carryOut(Transition& transition, const command::Recognise& recognise) {
    TableState& state = transition.state;
    state.recognise(recognise.person);
    if (state.people() == transition.before.people()) {
        return Effect::Nothing;
    }
    for (const Mark mark : state.marks()) {
        if (state.player(mark).name != transition.before.player(mark).name) {
            transition.tell(Change::Kind::Rename, Marked{state.player(mark), mark});
            state.changes.back().by = state.changes.back().about;
        }
    }
    return Effect::News;
}

Refusable<Effect> carryOut(Transition& transition, command::AllowHints hints) {
    if (const auto allowed = transition.checkOwner(); !allowed) {
        return std::unexpected(allowed.error());
    }
    TableState& state = transition.state;
    const bool switches = state.allowsHints() != hints.allowed;
    const bool isUnderWay =
        !state.game().isOver() && (state.record.startedAt.isValid() || !state.record.hints.empty());
    if (switches && isUnderWay && state.spansDevices() && !state.isReferee(transition.sender)) {
        return std::unexpected(TableError::HintsSettled);
    }
    state.hintsChosen = hints.allowed;
    if (switches) {
        transition.tell(hints.allowed ? Change::Kind::HintsOn : Change::Kind::HintsOff);
    }
    return Effect::News;
}

Refusable<Effect> carryOut(Transition& transition, command::CountHint) {
    TableState& state = transition.state;
    const auto marks = state.marksOf(transition.sender);
    if (marks.empty()) {
        return std::unexpected(TableError::NoSeat);
    }
    const Mark helped = state.isTurnOf(transition.sender) ? *state.record.actor() : marks.front();
    const QString id = state.player(helped).id;
    if (state.helpedHere.contains(id)) {
        return Effect::Nothing;
    }
    ++state.record.hints[id];
    state.helpedHere = (QStringList{id} + state.helpedHere).mid(0, Rules::maxPlayers);
    return state.expectsGuests() ? Effect::News : Effect::Quiet;
}

Refusable<Effect> carryOut(Transition& transition, command::Share share) {
    if (const auto allowed = transition.checkOwner(); !allowed) {
        return std::unexpected(allowed.error());
    }
    auto& changes = transition.state.changes;
    const bool wasStopped =
        std::ranges::count(changes, Change::Kind::SharingStopped, &Change::what) > 0;
    if (share.on && !wasStopped) {
        return Effect::Nothing;
    }
    // Only the latest of these is true.
    std::erase_if(changes, isAboutSharing);
    transition.tell(share.on ? Change::Kind::SharingResumed : Change::Kind::SharingStopped);
    return Effect::News;
}

} // namespace gato
