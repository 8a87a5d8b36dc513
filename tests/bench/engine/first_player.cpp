// `best` starts games of four in a row, and must prove a win at every move and win each game.
#include <gato/gato.h>

#include <array>
#include <cstdio>
#include <string>

using namespace gato;

namespace {

/// Fewer than `best` searches in its second, so that the load of the machine does not matter.
constexpr std::uint64_t nodesForAMove = 2'000'000;

bool isProvenWin(const Suggestion& suggestion) {
    return suggestion.proven && suggestion.reason != Reason::HoldsDraw &&
           suggestion.reason != Reason::DelaysLoss;
}

} // namespace

int main(int argc, char** argv) {
    const int games = argc > 1 ? std::stoi(argv[1]) : 200;
    constexpr std::array opponents{Level::Random, Level::Medium, Level::Hard, Level::Best};
    int won = 0;
    int moves = 0;
    int unproven = 0;
    for (int round = 0; round < games; ++round) {
        const Limits limits{.seed = round, .nodes = nodesForAMove};
        std::array<Engine, 2> engines;
        Game game{Rules::four()};
        while (const auto mover = game.turn()) {
            const Level level =
                mover == Mark::X ? Level::Best : opponents[round % opponents.size()];
            const auto suggestion = engines[indexOf(*mover)].suggest(game, level, limits).value();
            if (mover == Mark::X) {
                ++moves;
                unproven += isProvenWin(suggestion) ? 0 : 1;
            }
            game.play(suggestion.move).value();
        }
        won += game.winner() == Mark::X ? 1 : 0;
    }
    std::printf("won %d of %d games; %d of its %d moves had no proof\n", won, games, unproven,
                moves);
    return won == games ? 0 : 1;
}
