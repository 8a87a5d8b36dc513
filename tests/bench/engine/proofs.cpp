// How many positions `best` proves, and how soon.
//
//   bench_proofs four [POSITIONS]          random ones of each length, with the default limits
//   bench_proofs PRESET MILLISECONDS       wins, read as lines like `X../.O./... X`
#include "bench/engine/openings.h"

#include <gato/gato.h>

#include <algorithm>
#include <cstdio>
#include <iostream>

using namespace gato;

namespace {

class Tries {
public:
    void add(const Game& game, const Limits& limits) {
        const auto start = std::chrono::steady_clock::now();
        const Suggestion found = suggest(game, Level::Best, limits).value();
        seconds_.push_back(
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        const bool wins = found.reason == Reason::ForcedWin || found.plies.value_or(0) % 2 == 1;
        proven_ += found.proven ? 1 : 0;
        wins_ += wins ? 1 : 0;
        provenWins_ += wins && found.proven ? 1 : 0;
    }

    void print() {
        std::ranges::sort(seconds_);
        std::printf("%zu positions: %d proven; %d wins found, %d of them proven; %td within 1 s; "
                    "median %.3f s, longest %.2f s\n",
                    seconds_.size(), proven_, wins_, provenWins_,
                    std::ranges::upper_bound(seconds_, 1.0) - seconds_.begin(),
                    seconds_[seconds_.size() / 2], seconds_.back());
        std::fflush(stdout);
    }

private:
    std::vector<double> seconds_;
    int proven_ = 0;
    int wins_ = 0;
    int provenWins_ = 0;
};

void tryFourInARow(int positions) {
    engine::Dice dice{1};
    for (int moves = 5; moves <= 16; ++moves) {
        Tries tries;
        for (int index = 0; index < positions; ++index) {
            tries.add(bench::randomGame(Game{Rules::four()}, moves, dice), {.seed = 1});
        }
        std::printf("%d moves, ", moves);
        tries.print();
    }
}

int tryProblems(const Rules& rules, int milliseconds) {
    Tries tries;
    int read = 0;
    for (std::string rows, mover; std::cin >> rows >> mover;) {
        const auto marks = parseSetup(rules, rows);
        if (const auto game = Game::setUp(rules, marks.value_or(Setup{}), parseMark(mover));
            marks && game) {
            tries.add(*game, {.time = std::chrono::milliseconds{milliseconds}, .seed = 1});
            ++read;
        } else {
            std::fprintf(stderr, "No position: %s %s\n", rows.c_str(), mover.c_str());
        }
    }
    if (read > 0) {
        tries.print();
    }
    return read > 0 ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
    const auto rules = Rules::preset(argc > 1 ? argv[1] : "");
    const int number = argc > 2 ? std::stoi(argv[2]) : 1000;
    if (!rules || number < 1) {
        std::fputs(
            "Usage: bench_proofs four [POSITIONS] | bench_proofs PRESET MILLISECONDS < FILE\n",
            stderr);
        return 2;
    }
    if (*rules != Rules::four()) {
        return tryProblems(*rules, number);
    }
    tryFourInARow(number);
}
