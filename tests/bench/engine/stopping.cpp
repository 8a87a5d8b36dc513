// How long a search can take to notice a stop and answer, in processor time, which other programs
// on the machine do not lengthen.

#include <gato/gato.h>

#include <algorithm>
#include <cstdio>
#include <ctime>

int main() {
    using namespace gato;
    struct Case {
        const char* name;
        RuleOptions options;
        const char* moves;
    };
    constexpr std::clock_t stopAfter = CLOCKS_PER_SEC;
    for (const auto& [name, options, moves] :
         {Case{"four", Rules::four().options(), "4"},
          Case{"gomoku", Rules::gomoku().options(), "h8 i9 j8 i8"},
          Case{"26x26, k 13", {.width = 26, .height = 26, .k = 13}, "m13"},
          Case{"26x26, misere", {.width = 26, .height = 26, .misere = true}, "m13"},
          Case{"26x26, 8 players", {.width = 26, .height = 26, .players = 8}, "m13"}}) {
        const Game game = playMoves(Game{Rules::make(options).value()}, moves).value();
        const std::clock_t start = std::clock();
        std::clock_t lastPoll = start;
        std::clock_t longestGap = 0;
        const auto shouldStop = [&] {
            const std::clock_t now = std::clock();
            longestGap = std::max(longestGap, now - lastPoll);
            lastPoll = now;
            return now - start > stopAfter;
        };
        suggest(game, Level::Best, {.time = std::chrono::hours{1}, .shouldStop = shouldStop})
            .value();
        const auto worst = static_cast<double>(longestGap + std::clock() - lastPoll);
        std::printf("%s: %.1f ms\n", name, 1000 * worst / CLOCKS_PER_SEC);
    }
}
