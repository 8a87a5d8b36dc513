// The commands about who sits at the table, and on what terms.
#include "model/attempt.h"
#include "model/names.h"
#include "model/seating.h"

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

Refusable<> carryOut(Attempt& attempt, const command::Reseat& wanted) {
    if (const auto allowed = attempt.checkOwner(); !allowed) {
        return allowed;
    }
    TableState& state = attempt.state;
    const auto lineup = identified(wanted.lineup, state.rules(), state);
    if (!lineup) {
        return refusalIn(lineup);
    }
    // To make room for guests again is to invite them all again.
    if (std::ranges::count_if(*lineup, &Player::isForGuest) >
        std::ranges::count_if(state.seats, &Player::isForGuest, &Seat::player)) {
        for (Departure& departure : state.departures) {
            if (departure.cause == Departure::Cause::Freed) {
                departure.cause = Departure::Cause::Left;
            }
        }
    }
    attempt.changeSeats(seatsForSameGame(*lineup, state.seats), Departure::Cause::Freed);
    for (const Mark mark : state.marks()) {
        if (state.player(mark).id != attempt.before.player(mark).id) {
            attempt.tell(Change::Kind::Seats, Marked{state.player(mark), mark});
        }
    }
    return {};
}

Refusable<> carryOut(Attempt& attempt, const command::Join& join) {
    TableState& state = attempt.state;
    const Sender& sender = attempt.sender;
    if (!state.marksOf(sender).empty()) {
        return std::unexpected(TableError::AlreadySeated);
    }
    auto name = checkedName(join.name);
    if (!name) {
        return refusalIn(name);
    }
    if (!state.openMarkFor(sender) || sender.key.isEmpty()) {
        return std::unexpected(TableError::NoOpenSeat);
    }
    const auto mark = join.mark ? join.mark : state.openMarkFor(sender);
    if (!isSeat(state, *mark) || !state.player(*mark).isOpen()) {
        return std::unexpected(TableError::SeatTaken);
    }
    if (const Departure* earlier = state.departureOf(sender); earlier && name->isEmpty()) {
        name = earlier->guest.name;
    }
    const Player guest = Player::guest(sender.key, *name);
    Seats seats = state.seats;
    // A guest who sits down elsewhere no longer holds the seat that they left.
    for (Seat& seat : seats) {
        seat.leftBy = seat.leftBy.id == guest.id ? Player{} : seat.leftBy;
    }
    seats[indexOf(*mark)] = {.player = guest, .joinedAt = state.version, .saw = state.version};
    attempt.changeSeats(std::move(seats), Departure::Cause::Freed);
    attempt.tell(Change::Kind::Join);
    return {};
}

Refusable<> carryOut(Attempt& attempt, const command::Free& free) {
    const TableState& state = attempt.state;
    const bool leaving = state.guestMarkOf(attempt.sender) == free.mark;
    if (!leaving && !attempt.sender.isOwner) {
        return std::unexpected(TableError::NotOwner);
    }
    if (!isSeat(state, free.mark) || !state.player(free.mark).isGuest()) {
        return std::unexpected(TableError::NotAGuest);
    }
    const Marked guest{state.player(free.mark), free.mark};
    Seats seats = state.seats;
    seats[indexOf(free.mark)] = {.leftBy = guest.player};
    attempt.changeSeats(std::move(seats),
                        leaving ? Departure::Cause::Left : Departure::Cause::Freed);
    attempt.tell(leaving ? Change::Kind::Leave : Change::Kind::Free, guest);
    return {};
}

Refusable<> carryOut(Attempt& attempt, const command::Readmit& readmit) {
    if (const auto allowed = attempt.checkOwner(); !allowed) {
        return allowed;
    }
    auto& departures = attempt.state.departures;
    const auto sentAway = std::ranges::find_if(departures, [&](const Departure& departure) {
        return departure.guest.id == readmit.id && departure.cause == Departure::Cause::Freed;
    });
    if (sentAway == departures.end()) {
        attempt.version = attempt.state.version;
    } else {
        sentAway->cause = Departure::Cause::Left;
    }
    return {};
}

Refusable<> carryOut(Attempt& attempt, const command::Rename& rename) {
    TableState& state = attempt.state;
    if (!isSeat(state, rename.mark) || !state.plays(attempt.sender, rename.mark)) {
        return std::unexpected(TableError::NoSeat);
    }
    const auto name = checkedName(rename.name);
    if (!name) {
        return refusalIn(name);
    }
    Player& player = state.seats[indexOf(rename.mark)].player;
    if (std::exchange(player.name, *name) != *name) {
        attempt.tell(Change::Kind::Rename, Marked{player, rename.mark});
    }
    return {};
}

Refusable<> carryOut(Attempt& attempt, command::AllowHints hints) {
    if (const auto allowed = attempt.checkOwner(); !allowed) {
        return allowed;
    }
    if (std::exchange(attempt.state.hintsAllowed, hints.allowed) != hints.allowed) {
        attempt.tell(hints.allowed ? Change::Kind::HintsOn : Change::Kind::HintsOff);
    }
    return {};
}

Refusable<> carryOut(Attempt& attempt, command::CountHint) {
    TableState& state = attempt.state;
    const auto marks = state.marksOf(attempt.sender);
    if (marks.empty()) {
        return std::unexpected(TableError::NoSeat);
    }
    attempt.showsWhatWasSeen = false;
    const Mark helped = state.isTurnOf(attempt.sender) ? *state.record.actor() : marks.front();
    const QString id = state.player(helped).id;
    const bool isFirst = !state.helpedHere.contains(id);
    if (isFirst) {
        ++state.record.hints[id];
        state.helpedHere = (QStringList{id} + state.helpedHere).mid(0, Rules::maxPlayers);
    }
    if (!isFirst || !state.expectsGuests()) {
        attempt.version = state.version;
    }
    return {};
}

Refusable<> carryOut(Attempt& attempt, command::Share share) {
    if (const auto allowed = attempt.checkOwner(); !allowed) {
        return allowed;
    }
    attempt.showsWhatWasSeen = false;
    auto& changes = attempt.state.changes;
    const bool wasStopped =
        std::ranges::count(changes, Change::Kind::SharingStopped, &Change::what) > 0;
    if (share.on && !wasStopped) {
        attempt.version = attempt.state.version;
        return {};
    }
    // Only the latest of these is true.
    std::erase_if(changes, isAboutSharing);
    attempt.tell(share.on ? Change::Kind::SharingResumed : Change::Kind::SharingStopped);
    return {};
}

} // namespace gato
