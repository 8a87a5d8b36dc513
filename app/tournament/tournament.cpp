#include "tournament/tournament.h"

#include <algorithm>
#include <bit>

namespace gato {

int Tournament::rounds() const {
    // A Swiss needs a round for each halving to find a winner, and two more to place the others.
    constexpr int roundsToPlace = 2;
    constexpr int mostRoundsForAll = 7;
    const int toFindWinner = std::bit_width(std::max<std::size_t>(entrants.size(), 1) - 1);
    return plan.rounds.value_or(roundsForAll() <= mostRoundsForAll ? roundsForAll()
                                                                   : toFindWinner + roundsToPlace);
}

int Tournament::roundsForAll() const {
    const int count = std::max(static_cast<int>(entrants.size()), 2);
    return count % 2 == 0 ? count - 1 : count;
}

bool Tournament::isRoundInPlay() const {
    return !std::ranges::all_of(latestPairings(), &Pairing::isDecided);
}

std::span<const Pairing> Tournament::latestPairings() const {
    return std::ranges::equal_range(pairings, round(), {}, &Pairing::round);
}

const Entrant* Tournament::entrant(const QString& id) const {
    const auto found =
        std::ranges::find_if(entrants, [&](const Entrant& one) { return one.player.id == id; });
    return found == entrants.end() ? nullptr : &*found;
}

const Entrant* Tournament::entrantAmong(const QStringList& people) const {
    const Entrant* found = nullptr;
    for (const Entrant& one : entrants) {
        if ((people.contains(one.player.id) || people.contains(one.deputy)) &&
            (!found || found->hasLeft)) {
            found = &one;
        }
    }
    return found;
}

const Pairing* Tournament::pairingOf(const QString& id, int round) const {
    const auto ofRound = std::ranges::equal_range(pairings, round, {}, &Pairing::round);
    const auto found =
        std::ranges::find_if(ofRound, [&](const Pairing& one) { return one.players.contains(id); });
    return found == ofRound.end() ? nullptr : &*found;
}

Fixture Tournament::fixtureOf(const Pairing& pairing) const {
    Fixture fixture{.tournament = id, .round = pairing.round, .games = plan.games};
    Fixture::Ruling ruling{.leavesUnfinished = end == End::Early};
    if (pairing.halves[0] != pairing.halves[1]) {
        ruling.loser = pairing.players[pairing.halves[0] < pairing.halves[1] ? 0 : 1];
    }
    for (const QString& player : pairing.players) {
        const Entrant& one = *entrant(player);
        fixture.names[player] = one.player.name;
        if (!one.deputy.isEmpty()) {
            fixture.deputies[player] = one.deputy;
        }
        ruling = one.hasLeft ? Fixture::Ruling{player, true} : ruling;
    }
    fixture.ruling = pairing.isDecided ? std::optional{ruling} : std::nullopt;
    return fixture;
}

} // namespace gato
