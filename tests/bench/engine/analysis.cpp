// How long every move's value and a review take at four in a row, on one thread and on several.
#include "bench/engine/openings.h"

#include <gato/gato.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <numeric>
#include <string>

using namespace gato;

namespace {

/// Prints the spread of the times of `work` over `games`, and gives their sum.
template <typename Work>
double measure(const char* name, const std::vector<Game>& games, int threads, Work work) {
    using Clock = std::chrono::steady_clock;
    const Limits limits{.time = std::chrono::hours{1}, .seed = 1, .threads = threads};
    const auto processorStart = std::clock();
    std::vector<double> times;
    for (const Game& game : games) {
        const auto start = Clock::now();
        work(game, limits);
        times.push_back(std::chrono::duration<double>(Clock::now() - start).count());
    }
    std::ranges::sort(times);
    const double sum = std::reduce(times.begin(), times.end());
    std::printf("%-8s %d thread(s): median %.3f s, 90%% %.3f s, 99%% %.3f s, longest %.3f s, "
                "in all %.1f s, on the processors %.1f s\n",
                name, threads, times[times.size() / 2], times[(times.size() - 1) * 90 / 100],
                times[(times.size() - 1) * 99 / 100], times.back(), sum,
                static_cast<double>(std::clock() - processorStart) / CLOCKS_PER_SEC);
    std::fflush(stdout);
    return sum;
}

template <typename Work>
void compare(const char* name, const std::vector<Game>& games, int threads, Work work) {
    const double alone = measure(name, games, 1, work);
    if (threads > 1) {
        const double together = measure(name, games, threads, work);
        std::printf("%-8s %.2f times as fast\n", name, alone / together);
    }
}

} // namespace

int main(int argc, char** argv) {
    const int count = argc > 1 ? std::stoi(argv[1]) : 500;
    const int threads = argc > 2 ? std::stoi(argv[2]) : 2;
    if (count < 1 || threads < 1) {
        std::fputs("Usage: bench_analysis [POSITIONS [THREADS]]\n", stderr);
        return 2;
    }
    const Game empty{Rules::four()};
    const Game central = playMoves(empty, "d1").value();
    engine::Dice dice{1};
    std::vector<Game> positions;
    std::vector<Game> games;
    for (int index = 0; index < count; ++index) {
        positions.push_back(bench::randomGame(empty, 8 + index % 5, dice));
        if (index % 5 == 0) {
            games.push_back(bench::randomGame(central, 16, dice));
        }
    }
    compare("analyse", positions, threads,
            [](const Game& game, const Limits& limits) { analyse(game, limits).value(); });
    compare("review", games, threads,
            [](const Game& game, const Limits& limits) { std::ignore = review(game, limits); });
}
