#include "model/sharing_plan.h"

#include "model/seating.h"

#include <algorithm>

namespace gato {

namespace {

using Kind = Seat::Kind;

std::vector<Kind> kindsOf(SharingPlan plan) {
    switch (plan) {
    case SharingPlan::MeAndGuest:
        return {Kind::Human, Kind::Open};
    case SharingPlan::TwoGuests:
        return {Kind::Open, Kind::Open};
    case SharingPlan::MeAndTwoGuests:
        return {Kind::Human, Kind::Open, Kind::Open};
    case SharingPlan::GuestAndComputer:
        break;
    }
    return {Kind::Open, Kind::Computer};
}

// Whoever is still wanted stays where they sit, and the other seats take the kinds that are left.
Seats seatsFor(std::vector<Kind> wanted, Seats seats) {
    wanted.resize(seats.size(), Kind::Computer);
    std::vector<Seat*> changing;
    for (Seat& seat : seats) {
        if (const auto kind = std::ranges::find(wanted, seat.kind); kind != wanted.end()) {
            wanted.erase(kind);
        } else {
            changing.push_back(&seat);
        }
    }
    for (std::size_t index = 0; index < changing.size(); ++index) {
        *changing[index] = wanted[index] == Kind::Computer ? Seat::computer(usualLevel)
                                                           : Seat{.kind = wanted[index]};
    }
    return seats;
}

// Three players on a small board leave nobody a chance of a line.
Rules rulesFor(int players, const Rules& current) {
    RuleOptions options = current.options();
    options.players = players;
    const auto same = Rules::make(options);
    return same && same->cellCount() >= Rules::party().cellCount() ? *same : Rules::party();
}

} // namespace

Command seatingOf(SharingPlan plan, const TableState& state) {
    const auto kinds = kindsOf(plan);
    const int players = std::max(state.rules().players(), static_cast<int>(kinds.size()));
    const Seats seats = seatsFor(kinds, planFor(state.seats, players));
    if (players != state.rules().players()) {
        return command::NewGame{Game{rulesFor(players, state.rules())}, seats};
    }
    if (state.game().isOver()) {
        return command::NewGame{Game{state.rules()}, seats};
    }
    return command::Reseat{seats};
}

} // namespace gato
