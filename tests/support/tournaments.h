#pragma once

#include "tournament/orders.h"

#include <random>

namespace gato::test {

/// Throws if it is refused, which fails the test that asked.
inline void give(Tournament& tournament, const Order& order) {
    tournament = after(tournament, Orderer::organiser(), order).value();
}

inline void enter(Tournament& tournament, const QString& name) {
    give(tournament, order::Enter{Player::guest(
                         {"id" + QString::number(tournament.entrants.size()) + name, name})});
}

inline Tournament fieldOf(int players, int rounds, const QString& id = "cup") {
    Tournament tournament{id, {}, {.rounds = rounds}};
    for (int number = 0; number < players; ++number) {
        enter(tournament, QString{"P%1"}.arg(number));
    }
    return tournament;
}

inline void startRound(Tournament& tournament) {
    give(tournament, order::NextRound{[] {
             static int tables = 0;
             return QString::number(++tables);
         }});
}

inline void decideAtRandom(Tournament& tournament, std::mt19937& random) {
    for (const Tournament before = tournament; const Pairing& pairing : before.latestPairings()) {
        if (const int halves = static_cast<int>(random() % 5); !pairing.isDecided) {
            give(tournament, order::Decide{pairing.table, {halves, 4 - halves}});
        }
    }
}

} // namespace gato::test
