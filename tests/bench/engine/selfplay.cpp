// Gomoku between so many threads and one, and how the games bore out the chances on the way.
//
//   bench_selfplay [GAMES [MILLISECONDS [THREADS]]]
#include "bench/engine/openings.h"
#include "bench/engine/tally.h"

#include <gato/gato.h>

#include <array>
#include <cmath>
#include <cstdio>

using namespace gato;

namespace {

/// Each chance that was given, to the nearest tenth, with the points that followed.
class Forecasts {
public:
    void note(Mark mark, double chance) { ofGame_.emplace_back(mark, chance); }

    void settle(const Game& game) {
        for (const auto& [mark, chance] : std::exchange(ofGame_, {})) {
            Bin& bin = bins_[std::lround(chance * 10)];
            ++bin.count;
            bin.chances += chance;
            bin.points += !game.winner() ? 0.5 : game.winner() == mark ? 1 : 0;
        }
    }

    void print() const {
        for (const auto [count, chances, points] : bins_) {
            if (count > 0) {
                std::printf("said %2.0f%% in %5d positions, scored %2.0f%%\n",
                            100 * chances / count, count, 100 * points / count);
            }
        }
    }

private:
    struct Bin {
        int count = 0;
        double chances = 0;
        double points = 0;
    };

    std::vector<std::pair<Mark, double>> ofGame_;
    std::array<Bin, 11> bins_{};
};

} // namespace

int main(int argc, char** argv) {
    const int games = argc > 1 ? std::stoi(argv[1]) : 200;
    const std::chrono::milliseconds time{argc > 2 ? std::stoi(argv[2]) : 50};
    const int threads = argc > 3 ? std::stoi(argv[3]) : 2;
    engine::Dice dice{1};
    bench::Tally tally;
    Forecasts forecasts;
    Game opening;
    for (int index = 0; index < games; ++index) {
        const Mark own = markAt(index % 2);
        opening = own == Mark::X ? bench::fairOpening(Rules::gomoku(), dice) : opening;
        std::array<Engine, 2> engines;
        Game game = opening;
        while (const auto mover = game.turn()) {
            const Limits limits{.time = time, .threads = mover == own ? threads : 1};
            const BestLine best =
                engines[indexOf(*mover)].examine(game, 1, limits).value().lines.front();
            if (best.chance) {
                forecasts.note(*mover, *best.chance);
            }
            game.play(best.moves.front()).value();
        }
        tally.add(game, own);
        forecasts.settle(game);
        std::printf("game %d, %zu moves: %s\n", index + 1, game.moves().size(),
                    tally.text().c_str());
        std::fflush(stdout);
    }
    std::printf("%d thread(s) against one: %s\n", threads, tally.text().c_str());
    forecasts.print();
}
