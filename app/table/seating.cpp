#include "table/seating.h"

#include "record/names.h"

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

/// Everyone on the owner's device whom the table knows, those who are seated first.
std::vector<Player> peopleOf(const TableState& state) {
    std::vector<Player> people = state.lineup();
    people.insert(people.end(), state.family.begin(), state.family.end());
    std::erase_if(people, [](const Player& player) { return !player.isHuman(); });
    return people;
}

// The version makes the id one that the table has never given.
QString idForPerson(std::size_t index, const Lineup& lineup, const TableState& state) {
    for (const Player& person : peopleOf(state)) {
        if (isSameName(person.name, lineup[index].name) && !findPlayer(lineup, person.id)) {
            return person.id;
        }
    }
    return u"person-%1-%2"_s.arg(state.seats.empty() ? 0 : state.version).arg(index + 1);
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
    if (wanted.isHuman()) {
        return findPlayer(peopleOf(state), wanted.id) ? wanted.id : QString{};
    }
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
    const Departure* departure = state.departureOf({.key = guest.key});
    if (departure && departure->cause == Departure::Cause::Displaced) {
        return {.player = departure->guest, .joinedAt = state.version, .saw = state.version};
    }
    return {.leftBy = guest};
}

} // namespace

Refusable<Lineup> identified(Lineup wanted, const Rules& rules, const TableState& state) {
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
                                            : idForPerson(index, lineup, state);
        }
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
