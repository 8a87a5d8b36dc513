// How long it takes to pair the most players that a tournament may have.
#include "tournament/pairing.h"
#include "support/tournaments.h"

#include <iostream>

using namespace gato;
using namespace gato::test;

int main() {
    constexpr int rounds = 15;
    std::mt19937 random{1};
    Tournament tournament = fieldOf(Tournament::mostPlayers, rounds);
    std::chrono::duration<double, std::milli> longest{0};
    while (!tournament.end) {
        const auto start = std::chrono::steady_clock::now();
        startRound(tournament);
        longest = std::max<decltype(longest)>(longest, std::chrono::steady_clock::now() - start);
        decideAtRandom(tournament, random);
    }
    std::cout << "The slowest of " << rounds << " rounds was paired in " << longest.count()
              << " ms\n";
}
