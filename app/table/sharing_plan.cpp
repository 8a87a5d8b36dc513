#include "table/sharing_plan.h"

#include "table/lineups.h"

#include <algorithm>
#include <numeric>

namespace gato {

namespace {

using Kind = Player::Kind;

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

/// The indices of `players` seats: those of guests first, in the order that they joined.
std::vector<std::size_t> inOrderOfClaim(const TableState& state, int players) {
    std::vector<std::size_t> indices(players);
    std::iota(indices.begin(), indices.end(), 0);
    std::ranges::sort(indices, {}, [&](std::size_t index) {
        const bool isGuest = index < state.seats.size() && state.seats[index].player.isGuest();
        return std::tuple{!isGuest, isGuest ? state.seats[index].joinedAt : 0, index};
    });
    return indices;
}

// Whoever is still wanted stays where they sit, and the other seats take the kinds that are left.
Lineup lineupOf(std::vector<Kind> wanted, const TableState& state, int players) {
    Lineup lineup = nearestLineup(state.lineup(), players);
    wanted.resize(lineup.size(), Kind::Computer);
    std::vector<std::size_t> changing;
    for (const std::size_t index : inOrderOfClaim(state, players)) {
        if (const auto kind = std::ranges::find(wanted, lineup[index].kind); kind != wanted.end()) {
            wanted.erase(kind);
        } else {
            changing.push_back(index);
        }
    }
    std::ranges::sort(changing);
    for (std::size_t place = 0; place < changing.size(); ++place) {
        lineup[changing[place]] = wanted[place] == Kind::Computer ? Player::computer(usualLevel)
                                                                  : Player{.kind = wanted[place]};
    }
    return withPresentPeople(lineup, state);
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
    const Lineup lineup = lineupOf(kinds, state, players);
    if (players != state.rules().players()) {
        return sameTermsGame(state, rulesFor(players, state.rules()), lineup);
    }
    if (state.game().isOver()) {
        return sameTermsGame(state, state.rules(), lineup);
    }
    return command::Reseat{lineup};
}

} // namespace gato
