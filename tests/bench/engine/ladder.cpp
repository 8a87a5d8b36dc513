// Each level against the one below it, with starts alternating.
//
//   bench_ladder PRESET [GAMES [MILLISECONDS_FOR_BEST]]
//
// With three or more players, the higher level has one seat, and the lower has the rest.

#include "bench/engine/tally.h"

#include <gato/engine.h>

#include <array>
#include <cstdio>
#include <string>

int main(int argc, char* argv[]) {
    using namespace gato;
    const auto rules = Rules::preset(argc > 1 ? argv[1] : "");
    const int games = argc > 2 ? std::stoi(argv[2]) : 200;
    const std::chrono::milliseconds timeForBest{argc > 3 ? std::stoi(argv[3]) : 20};
    if (!rules || games < 1) {
        std::fputs("Usage: bench_ladder PRESET [GAMES [MILLISECONDS_FOR_BEST]]\n", stderr);
        return 2;
    }
    constexpr std::array names{"random", "easy", "medium", "hard", "best"};
    for (int upper = 1; upper < std::ssize(names); ++upper) {
        bench::Tally tally;
        for (int index = 0; index < games; ++index) {
            Game game = *Game::start(*rules, markAt(index % rules->players()));
            while (!game.isOver()) {
                const auto level = static_cast<Level>(game.turn() == Mark::X ? upper : upper - 1);
                Limits limits{.seed = index};
                if (level == Level::Best) {
                    limits.time = timeForBest;
                }
                game.play(suggest(game, level, limits)->move).value();
            }
            tally.add(game, Mark::X);
        }
        std::printf("%s against %s: %s\n", names[upper], names[upper - 1], tally.text().c_str());
        std::fflush(stdout);
    }
}
