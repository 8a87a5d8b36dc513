// Fits the pattern search's weights to its own games.
//
//   tune_engine play GAMES NODES SEED >> games.txt
//   tune_engine fit < games.txt > core/engine/patterns/weights.cpp

#include "bench/engine/openings.h"
#include "bench/engine/regression.h"
#include "engine/patterns/deepening.h"
#include "engine/patterns/evaluation.h"
#include "engine/patterns/fours.h"

#include <bit>
#include <iostream>
#include <numeric>
#include <sstream>

namespace {

using namespace gato;
using namespace gato::bench;
using namespace gato::engine;

/// A search meets poor positions too, so this share of moves is picked among the plausible ones.
constexpr int strayPercent = 12;
constexpr int plausibleMoves = 8;
constexpr std::size_t longestGame = 90;
/// How much of a position's target comes from later in the game, and not from its own search.
constexpr double hindsight = 0.7;

/// One move of a game: what was played, and what the search made of the position before it.
struct Step {
    int played = noSpot;
    Scored best;
};

void playGame(std::uint64_t nodes, Dice& dice) {
    const Game opening =
        randomOpening(Rules::gomoku(), 2 + dice.below(5), 4 + dice.below(3), 4, dice);
    for (const Cell cell : opening.moves()) {
        std::cout << spotOf(cell) << ' ' << noSpot << " 0 ";
    }
    Board board{opening};
    std::vector<Scored> moves;
    for (std::size_t ply = 0; ply < longestGame && !plainResult(board, 0); ++ply) {
        listByAppeal(board, sensibleMoves(board), moves);
        const bool isForced = board.has(board.waiter(), Threat::Five);
        Transpositions known{Limits{}.memory};
        const Scored best =
            isForced ? Scored{} : searchPatterns(board, known, Budget{{.nodes = nodes}}, dice);
        int played = isForced ? moves.front().move : best.move;
        if (std::ssize(moves) > plausibleMoves && dice.chance(strayPercent)) {
            std::ranges::stable_sort(moves, std::greater{}, &Scored::score);
            played = moves[dice.below(plausibleMoves)].move;
        }
        std::cout << played << ' ' << best.move << ' ' << best.score << ' ';
        if (isDecided(best.score) && pliesOf(best.score) < 7) {
            break;
        }
        board.play(played);
    }
    std::cout << '\n';
}

using Flat = std::array<int, sizeof(Weights) / sizeof(int)>;

/// Weights in which each number is its own index.
const Weights& indices() {
    static const Weights numbered = [] {
        Flat flat{};
        std::iota(flat.begin(), flat.end(), 0);
        auto weights = std::bit_cast<Weights>(flat);
        // Lone marks count alike for both players, or an estimate would depend on the board's size.
        std::copy_n(weights.own.single.begin(), static_cast<int>(Weights::firstPaired),
                    weights.other.single.begin());
        return weights;
    }();
    return numbered;
}

/// `counts` says how often each weight counts.
Option optionOf(const Flat& counts, double target) {
    Option option{.target = static_cast<float>(target)};
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (const int count = counts[index]; count != 0) {
            option.terms.push_back(
                {static_cast<std::int16_t>(index), static_cast<std::int16_t>(count)});
        }
    }
    return option;
}

/// The terms of estimate().
Choice winOrLose(const Board& board, double chance) {
    const Weights& at = indices();
    Flat counts{};
    counts[at.tempo] = 1;
    board.empty().forEach([&](int spot) {
        forEachWeight(at.own, board.shapesAt(board.mover(), spot),
                      [&](int index) { ++counts[index]; });
        forEachWeight(at.other, board.shapesAt(board.waiter(), spot),
                      [&](int index) { --counts[index]; });
    });
    for (int threat = static_cast<int>(Board::firstCounted); threat < threatCount; ++threat) {
        for (const int beyond : {0, 1}) {
            counts[at.ownThreats[beyond][threat]] +=
                board.count(board.mover(), static_cast<Threat>(threat)) > beyond ? 1 : 0;
            counts[at.otherThreats[beyond][threat]] -=
                board.count(board.waiter(), static_cast<Threat>(threat)) > beyond ? 1 : 0;
        }
    }
    return {optionOf(counts, chance), optionOf({}, 1 - chance)};
}

/// The terms of listByAppeal().
Choice whichMove(const Board& board, int best) {
    const Weights& at = indices();
    const int pressure = pressureOn(board);
    Choice choice;
    sensibleMoves(board).forEach([&](int spot) {
        Flat counts{};
        const auto add = [&](int index) { ++counts[index]; };
        forEachWeight(at.attack, board.shapesAt(board.mover(), spot), add);
        forEachWeight(at.defence, board.shapesAt(board.waiter(), spot), add);
        add(at.makesThreat[pressure][static_cast<int>(board.threatAt(board.mover(), spot))]);
        add(at.takesThreat[pressure][static_cast<int>(board.threatAt(board.waiter(), spot))]);
        add(at.nearOwnMove[nearness(spot, board.recentMove(1))]);
        add(at.nearOtherMove[nearness(spot, board.recentMove(0))]);
        choice.push_back(optionOf(counts, spot == best ? 1 : 0));
    });
    return choice;
}

/// For each step, the mover's chance to win: its score, blended with those that followed.
std::vector<double> chancesOf(const std::vector<Step>& steps) {
    std::vector<double> chances(steps.size(), 0.5);
    for (std::size_t index = steps.size(); index-- > 0;) {
        const auto [played, best] = steps[index];
        const double own = 1 / (1 + std::exp(-best.score / double{Weights::weightScale}));
        const double later = index + 1 < steps.size() ? 1 - chances[index + 1] : own;
        if (best.move == noSpot) {
            chances[index] = later;
        } else {
            const bool trustsLater = played == best.move && !isDecided(best.score);
            chances[index] = trustsLater ? hindsight * later + (1 - hindsight) * own : own;
        }
    }
    return chances;
}

template <typename T, std::size_t Size>
std::ostream& operator<<(std::ostream& out, const std::array<T, Size>& values) {
    auto shown = Size;
    if constexpr (std::is_same_v<T, int>) {
        while (shown > 1 && values[shown - 1] == 0) {
            --shown;
        }
    }
    constexpr bool isNested = !std::is_same_v<T, int>;
    out << (isNested ? "{{" : "{");
    for (std::size_t index = 0; index < shown; ++index) {
        out << (index > 0 ? ", " : "") << values[index];
    }
    return out << (isNested ? "}}" : "}");
}

std::ostream& operator<<(std::ostream& out, const Weights::OfShapes& table) {
    return out << "{.single = " << table.single << ", .pair = " << table.pair << '}';
}

void print(const Weights& weights) {
    std::cout
        << "// Written by tests/bench/engine/tune.cpp. Zeros at the end of a row are left out.\n\n"
        << "#include \"engine/patterns/weights.h\"\n\nnamespace gato::engine {\n\n"
        << "const Weights tunedWeights{.tempo = " << weights.tempo << ", .own = " << weights.own
        << ", .other = " << weights.other << ", .ownThreats = " << weights.ownThreats
        << ", .otherThreats = " << weights.otherThreats << ", .attack = " << weights.attack
        << ", .defence = " << weights.defence << ", .makesThreat = " << weights.makesThreat
        << ", .takesThreat = " << weights.takesThreat << ", .nearOwnMove = " << weights.nearOwnMove
        << ", .nearOtherMove = " << weights.nearOtherMove << ",};\n\n} // namespace gato::engine\n";
}

void fitToGames() {
    std::vector<Choice> results;
    std::vector<Choice> moves;
    Budget budget;
    for (std::string line; std::getline(std::cin, line);) {
        std::vector<Step> steps;
        std::istringstream numbers{line};
        for (Step step; numbers >> step.played >> step.best.move >> step.best.score;) {
            steps.push_back(step);
        }
        const auto chances = chancesOf(steps);
        Board board{Game{Rules::gomoku()}};
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const auto [played, best] = steps[index];
            if (best.move != noSpot && !isWin(winByFours(board, 0, budget))) {
                results.push_back(winOrLose(board, chances[index]));
                if (!isLoss(best.score)) {
                    moves.push_back(whichMove(board, best.move));
                }
            }
            board.play(played);
        }
    }
    std::vector<double> forResults(std::tuple_size_v<Flat>);
    std::vector<double> forMoves(std::tuple_size_v<Flat>);
    std::cerr << results.size() << " positions; cross-entropy of results "
              << fit(results, forResults, {.passes = 60, .rate = 0.002, .decay = 2e-4})
              << ", of moves " << fit(moves, forMoves, {.passes = 5, .rate = 0.02, .decay = 2e-5})
              << '\n';
    auto flat = std::bit_cast<Flat>(indices());
    for (int& weight : flat) {
        weight = static_cast<int>(
            std::lround((forResults[weight] + forMoves[weight]) * Weights::weightScale));
    }
    print(std::bit_cast<Weights>(flat));
}

} // namespace

int main(int argc, char* argv[]) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() == 4 && arguments[0] == "play") {
        Dice dice{std::stoull(arguments[3])};
        for (int games = std::stoi(arguments[1]); games > 0; --games) {
            playGame(std::stoull(arguments[2]), dice);
        }
    } else if (arguments == std::vector<std::string>{"fit"}) {
        fitToGames();
    } else {
        std::cerr << "Usage: tune_engine play GAMES NODES SEED | tune_engine fit\n";
        return 2;
    }
}
