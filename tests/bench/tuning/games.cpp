#include "bench/tuning/games.h"

#include "bench/engine/openings.h"
#include "engine/patterns/deepening.h"
#include "engine/patterns/network.h"
#include "engine/patterns/tactics.h"

#include <algorithm>
#include <iostream>
#include <sstream>

namespace gato::tuning {
namespace {

using namespace engine;

constexpr int renjuPercent = 30;
constexpr int exactlyFivePercent = 10;
/// An opening will do if a search of so many nodes gives neither side more than this.
constexpr std::uint64_t openingNodes = 400;
constexpr int largestLead = 250;
/// A search meets poor positions too, so this share of moves is picked among the plausible ones.
/// Whoever is well ahead strays more, which makes for longer games.
constexpr int strayPercent = 5;
constexpr int strayPercentAhead = 15;
constexpr int wellAhead = 300;
constexpr int plausibleMoves = 8;
constexpr std::size_t longestGame = 120;
/// A game is given up when it ends in fewer moves than this.
constexpr int plainEnd = 7;

Variant anyVariant(Dice& dice) {
    const int percent = dice.below(100);
    if (percent < renjuPercent) {
        return Variant::Renju;
    }
    return percent < renjuPercent + exactlyFivePercent ? Variant::ExactlyFive : Variant::Freestyle;
}

Game evenOpening(const Rules& rules, Dice& dice) {
    for (;;) {
        Game game = bench::randomOpening(rules, 2 + dice.below(6), 4 + dice.below(4), 4, dice);
        if (std::abs(bench::leadIn(game, openingNodes, dice)) < largestLead) {
            return game;
        }
    }
}

} // namespace

PractisedGame practise(std::uint64_t nodes, Dice& dice) {
    PractisedGame game{.variant = anyVariant(dice), .steps = {}};
    const Game opening = evenOpening(rulesOf(game.variant), dice);
    for (const Cell cell : opening.moves()) {
        game.steps.push_back({spotOf(cell), {}});
    }
    Board board{opening};
    Network network{board};
    Transpositions known{Limits{}.memory};
    std::vector<Scored> moves;
    while (game.steps.size() < longestGame && !plainResult(board, 0)) {
        network.listByAppeal(sensibleMoves(board), moves);
        if (moves.empty()) {
            break;
        }
        const bool isForced = board.has(board.waiter(), engine::Threat::Five);
        const Scored best =
            isForced ? Scored{} : searchPatterns(board, known, Budget{{.nodes = nodes}}, dice);
        int played = isForced ? moves.front().move : best.move;
        if (std::ssize(moves) > plausibleMoves &&
            dice.chance(best.score > wellAhead ? strayPercentAhead : strayPercent)) {
            std::ranges::stable_sort(moves, std::greater{}, &Scored::score);
            played = moves[dice.below(plausibleMoves)].move;
        }
        game.steps.push_back({played, best});
        if (isDecided(best.score) && pliesOf(best.score) < plainEnd) {
            break;
        }
        board.play(played);
    }
    return game;
}

std::ostream& operator<<(std::ostream& out, const PractisedGame& game) {
    out << static_cast<int>(game.variant);
    for (const auto [played, best] : game.steps) {
        out << ' ' << played << ' ' << best.move << ' ' << best.score;
    }
    return out << '\n';
}

std::istream& operator>>(std::istream& in, PractisedGame& game) {
    std::string line;
    std::getline(in, line);
    std::istringstream numbers{line};
    int variant = 0;
    numbers >> variant;
    game = {.variant = static_cast<Variant>(variant), .steps = {}};
    for (PractisedGame::Step step; numbers >> step.played >> step.best.move >> step.best.score;) {
        game.steps.push_back(step);
    }
    return in;
}

} // namespace gato::tuning
