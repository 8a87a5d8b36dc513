#include "model/seating.h"

#include "formats/codes.h"

#include <algorithm>

namespace gato {

Reseating reseat(const Seats& current, Seats wanted) {
    std::vector<std::size_t> guests;
    for (std::size_t index = 0; index < current.size(); ++index) {
        if (current[index].kind == Seat::Kind::Guest) {
            guests.push_back(index);
        }
    }
    std::ranges::sort(guests, {}, [&](std::size_t index) { return current[index].joinedAt; });

    Reseating result{planOf(std::move(wanted)), {}};
    Seats& seats = result.seats;
    for (std::size_t index = 0; index < std::min(seats.size(), current.size()); ++index) {
        if (seats[index].kind == Seat::Kind::Human && current[index].kind == Seat::Kind::Human) {
            seats[index].hintsUsed = current[index].hintsUsed;
        }
    }
    const auto room = std::ranges::count(seats, Seat::Kind::Open, &Seat::kind);
    while (std::ssize(guests) > room) {
        result.leftOver.append(current[guests.back()].guestKey);
        guests.pop_back();
    }

    std::vector<std::size_t> moving;
    for (const std::size_t index : guests) {
        if (index < seats.size() && seats[index].kind == Seat::Kind::Open) {
            seats[index] = current[index];
        } else {
            moving.push_back(index);
        }
    }
    for (const std::size_t index : moving) {
        *std::ranges::find(seats, Seat::Kind::Open, &Seat::kind) = current[index];
    }
    return result;
}

Seats planOf(Seats seats) {
    for (Seat& seat : seats) {
        if (seat.isForGuest()) {
            seat = Seat::open();
        }
        seat.hintsUsed = 0;
    }
    return seats;
}

Seats planFor(const Seats& seats, int players) {
    Seats plan = seats;
    const auto need = [&](const Seat& seat) {
        const bool ownersOnly = seat.kind == Seat::Kind::Human &&
                                std::ranges::count(plan, Seat::Kind::Human, &Seat::kind) == 1;
        if (ownersOnly) {
            return 3;
        }
        if (seat.kind == Seat::Kind::Guest) {
            return 2;
        }
        return seat.isComputer() ? 0 : 1;
    };
    while (std::ssize(plan) > players) {
        const auto leastNeeded = std::ranges::min_element(plan.rbegin(), plan.rend(), {}, need);
        plan.erase(std::prev(leastNeeded.base()));
    }
    const auto computer = std::ranges::find_if(seats, &Seat::isComputer);
    plan.resize(players, Seat::computer(computer != seats.end() ? computer->level : usualLevel));
    return planOf(std::move(plan));
}

Seats seatKinds() {
    Seats kinds{Seat::human(), Seat::open()};
    for (const Level level : allLevels) {
        kinds.push_back(Seat::computer(level));
    }
    return kinds;
}

bool isSameKind(const Seat& a, const Seat& b) {
    return a.isForGuest() ? b.isForGuest() : codeOf(a) == codeOf(b);
}

bool areSameKinds(const Seats& a, const Seats& b) {
    return std::ranges::equal(a, b, isSameKind);
}

Seats withRoomForGuest(Seats seats) {
    if (std::ranges::none_of(seats, &Seat::isForGuest)) {
        seats.back() = Seat::open();
    }
    return seats;
}

Seats withNames(Seats seats, const QStringList& names) {
    for (int index = 0; index < std::ssize(seats); ++index) {
        if (seats[index].kind == Seat::Kind::Human) {
            seats[index].name = fittedName(names.value(index));
        }
    }
    return seats;
}

Seats seatsToResume(const Game& game, const QStringList& names, const Seats& current) {
    Seats seats = planFor(current, game.rules().players());
    if (const auto turn = game.turn(); turn && seats[indexOf(*turn)].isComputer()) {
        const auto person = std::ranges::find(seats, false, &Seat::isComputer);
        if (person != seats.end()) {
            std::swap(*person, seats[indexOf(*turn)]);
        }
    }
    for (int index = 0; index < std::ssize(seats); ++index) {
        if (const QString name = fittedName(names.value(index));
            !name.isEmpty() && !seats[index].isForGuest()) {
            seats[index] = Seat::human(name);
        }
    }
    return seats;
}

} // namespace gato
