#include "engine/solver/narrowing.h"

#include "engine/solver/solver.h"

#include <algorithm>
#include <limits>

namespace gato::solver {

Narrowing::Narrowing(Prover& prover, const Game& game)
    : prover_(prover), game_(game), lower_(std::numeric_limits<int>::min()), upper_(lower_) {
    const int free = freeCells(game);
    const bool misere = game.rules().misere();
    Game next = game;
    for (const Cell move : game.legalMoves()) {
        next.play(move).value();
        const int least = next.isOver() ? finalScore(next) : -winScore(free, misere ? 3 : 2);
        const int most = next.isOver() ? least : winScore(free, misere ? 2 : 3);
        next.undo().value();
        upper_ = std::max(upper_, most);
        if (least > lower_) {
            lower_ = least;
            move_ = move;
        }
    }
}

void Narrowing::narrow(Proof proof, Budget& budget) {
    findValue(budget);
    // Without gravity each further move multiplies the cost, so the shortest ways come first. With
    // it, a wide range is halved; in a narrow one, the way already found is likely to be the best.
    constexpr int narrowRange = 4;
    const bool deepens = !game_.rules().gravity() || isHopeless(game_);
    while (proof == Proof::Strong && lower_ < upper_ && !budget.isSpent()) {
        const int step = upper_ - lower_ > narrowRange ? (upper_ - lower_) / 2 : 1;
        test(deepens ? shortestOpen() : lower_ > 0 ? lower_ + step : upper_ + 1 - step, budget);
    }
}

/// Iterative deepening finds a short win soonest, and asking for any win at all settles the rest
/// soonest. Nothing tells which this is, so they take turns on shares of nodes that keep growing,
/// the second's faster unless it is hopeless. The table keeps what each had proved.
void Narrowing::findValue(Budget& budget) {
    constexpr std::uint64_t largestShare = std::uint64_t{1} << 60;
    const int directGrowth = isHopeless(game_) ? 2 : 8;
    std::uint64_t deepening = 1024;
    std::uint64_t direct = 256;
    while (!knowsValue() && budget.hasMore()) {
        for (Budget part = budget.atMost(deepening); !knowsValue() && !part.isSpent();) {
            test(shortestOpen(), part);
        }
        for (Budget part = budget.atMost(direct); !knowsValue() && !part.isSpent();) {
            test(upper_ > 0 ? 1 : 0, part);
        }
        deepening = std::min(largestShare, deepening * 2);
        direct = std::min(largestShare, direct * directGrowth);
    }
}

std::optional<bool> Narrowing::reaches(int target, Budget& budget) {
    if (lower_ < target && target <= upper_) {
        test(target, budget);
    }
    return budget.isSpent() ? std::nullopt : std::optional{lower_ >= target};
}

/// The test of the shortest win or loss that is not ruled out.
int Narrowing::shortestOpen() const {
    return upper_ >= -lower_ ? upper_ : lower_ + 1;
}

void Narrowing::test(int target, Budget& budget) {
    const auto [bound, move] = prover_.test(game_, target, budget);
    if (budget.isSpent()) {
        return;
    }
    if (bound >= target) {
        lower_ = bound;
        move_ = move;
    } else {
        upper_ = bound;
    }
}

} // namespace gato::solver
