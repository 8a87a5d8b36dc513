#include "table/seating.h"

#include "record/names.h"

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

QString idForPerson(const Player& wanted, const Lineup& lineup, const TableState& state,
                    Device& owner) {
    QStringList seated;
    for (const Player& player : lineup) {
        seated += player.id;
    }
    const auto isKnownHuman = [](const Player& player) {
        return player.isHuman() && !player.id.isEmpty();
    };
    const bool isFirstHere = std::ranges::none_of(lineup, isKnownHuman) &&
                             std::ranges::none_of(state.lineup(), isKnownHuman);
    return wanted.name.isEmpty() && isFirstHere ? owner.meetPlayer()
                                                : owner.meet(wanted.name, seated);
}

/// Someone without a name may be given one as they are seated. Nobody else is renamed.
void takeNames(Lineup& lineup, Device& owner) {
    for (Player& player : lineup) {
        if (const Person* known = owner.find(player.id); known && known->name.isEmpty()) {
            owner.put({known->id, player.name, known->picture});
        }
        if (const Person* known = owner.find(player.id)) {
            player.recognise(*known);
        }
    }
}

QString idForComputer(std::size_t index, const Lineup& lineup) {
    const QString level = codeOf(lineup[index]);
    QString id = level;
    for (int number = 2; findPlayer(lineup, id); ++number) {
        id = u"%1-%2"_s.arg(level).arg(number);
    }
    return id;
}

/// The id that the player wanted at `index` has already, if any.
QString knownId(std::size_t index, const Player& wanted, const TableState& state) {

    if (wanted.isComputer() && wanted.id.isEmpty() && index < state.seats.size()) {
        const Player& seated = state.seats[index].player;
        return codeOf(seated) == codeOf(wanted) ? seated.id : QString{};
    }
    return wanted.id;
}

bool hasSeat(const Seats& seats, const Player& guest) {
    return std::ranges::any_of(seats, [&](const Seat& seat) { return seat.player.id == guest.id; });
}

Seats guestsInJoiningOrder(Seats seats) {
    std::erase_if(seats, [](const Seat& seat) { return !seat.player.isGuest(); });
    std::ranges::sort(seats, {}, &Seat::joinedAt);
    return seats;
}

/// Gives each of `guests` who has no seat the first one that `isFree`, while there are any.
template <typename IsFree>
void fillSeats(Seats& seats, const Seats& guests, IsFree isFree) {
    for (const Seat& guest : guests) {
        const auto seat = std::ranges::find_if(seats, isFree);
        if (seat != seats.end() && !hasSeat(seats, guest.player)) {
            *seat = guest;
        }
    }
}

Seat seatOfReturning(const Player& guest, const TableState& state) {
    const auto seated = std::ranges::find_if(
        state.seats, [&](const Seat& seat) { return seat.player.id == guest.id; });
    if (seated != state.seats.end()) {
        return *seated;
    }
    const Departure* departure = state.departureOf({.people = {guest.id}});
    if (departure && departure->cause == Departure::Cause::Displaced) {
        return {.player = departure->guest, .joinedAt = state.version, .saw = state.version};
    }
    return {.leftBy = guest};
}

} // namespace

Refusable<Lineup> identified(Lineup wanted, const Rules& rules, const TableState& state,
                             Device& owner) {
    if (std::ssize(wanted) != rules.players()) {
        return std::unexpected(TableError::WrongSeatCount);
    }
    // Those who are known come first, so that none of their ids is given to another.
    Lineup lineup;
    for (Player& player : wanted) {
        const auto name = checkedName(player.name);
        if (!name) {
            return std::unexpected(name.error());
        }
        player.name = *name;
        player.id = knownId(lineup.size(), player, state);
        if (findPlayer(lineup, player.id)) {
            player.id.clear();
        }
        lineup.push_back(player);
    }
    for (std::size_t index = 0; index < lineup.size(); ++index) {
        if (Player& player = lineup[index]; player.id.isEmpty() && !player.isForGuest()) {
            player.id = player.isComputer() ? idForComputer(index, lineup)
                                            : idForPerson(player, lineup, state, owner);
        }
    }
    takeNames(lineup, owner);
    const auto first = std::ranges::find_if(lineup, &Player::isHuman);
    if (first != lineup.end() && !findPlayer(lineup, owner.playing().id)) {
        owner.choose(first->id);
    }
    return lineup;
}

Seats seatsForSameGame(const Lineup& wanted, const Seats& current) {
    Seats seats(wanted.size());
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        if (!wanted[index].isForGuest()) {
            seats[index].player = wanted[index];
        } else if (index < current.size() && current[index].player.isForGuest()) {
            seats[index] = current[index];
        }
    }
    return seats;
}

Seats seatsForNewGame(const Lineup& wanted, const Seats& current) {
    Seats seats = seatsForSameGame(wanted, current);
    Seats guests = guestsInJoiningOrder(current);
    // With fewer seats, some must go whatever their marks: the last to have come.
    const auto room = std::ranges::count_if(wanted, &Player::isForGuest);
    if (wanted.size() < current.size() && std::ssize(guests) > room) {
        guests.resize(room);
        std::ranges::replace_if(
            seats,
            [&](const Seat& seat) {
                return seat.player.isGuest() && !hasSeat(guests, seat.player);
            },
            Seat{});
    }
    fillSeats(seats, guests, [](const Seat& seat) { return seat.player.isOpen(); });
    return seats;
}

Seats seatsForResumedGame(const Lineup& held, const TableState& state) {
    Seats seats;
    for (const Player& player : held) {
        seats.push_back(player.isGuest() ? seatOfReturning(player, state) : Seat{.player = player});
    }
    fillSeats(seats, guestsInJoiningOrder(state.seats),
              [](const Seat& seat) { return seat.holder().isOpen(); });
    return seats;
}

} // namespace gato
