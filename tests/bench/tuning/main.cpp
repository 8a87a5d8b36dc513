// Trains the pattern search's network on its own games.
//
//   tune_engine play GAMES NODES SEED >> games.txt
//   tune_engine learn|refine PASSES < games.txt > core/engine/patterns/weights.inc

#include "bench/tuning/training.h"

#include <bit>
#include <iostream>
#include <string>

namespace {

using namespace gato;
using namespace gato::tuning;

void play(int games, std::uint64_t nodes, engine::Dice dice) {
    for (; games > 0; --games) {
        std::cout << practise(nodes, dice) << std::flush;
    }
}

void learn(int passes, Start start) {
    Lessons lessons;
    engine::Dice dice{1};
    for (PractisedGame game; std::cin >> game;) {
        lessons.add(game, dice);
    }
    std::cerr << lessons.all().size() << " positions\n";
    const auto numbers = std::bit_cast<std::array<std::int16_t, engine::weightCount>>(
        rounded(train(lessons, passes, start, std::cerr)));
    std::cout << "// The numbers of Weights in order, as tests/bench/tuning wrote them.";
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        std::cout << (index % engine::featuresPerPlayer == 0 ? "\n" : "") << numbers[index] << ',';
    }
    std::cout << '\n';
}

} // namespace

int main(int argc, char* argv[]) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() == 4 && arguments[0] == "play") {
        play(std::stoi(arguments[1]), std::stoull(arguments[2]),
             engine::Dice{std::stoull(arguments[3])});
    } else if (arguments.size() == 2 && (arguments[0] == "learn" || arguments[0] == "refine")) {
        learn(std::stoi(arguments[1]),
              arguments[0] == "learn" ? Start::Afresh : Start::FromBuiltIn);
    } else {
        std::cerr << "Usage: tune_engine play GAMES NODES SEED | tune_engine learn|refine PASSES\n";
        return 2;
    }
}
