#include "engine/questions.h"

namespace gato::engine {
namespace {

constexpr std::uint64_t patternNodes = 2'000'000;

/// On a large board the pattern search proves far longer wins than the solver, but not that they
/// are the shortest.
Solution solveByPatterns(Planner& planner, const Game& game, Budget budget) {
    if (!planner.goesByPatterns(game)) {
        return {};
    }
    Dice dice{game.hash()};
    const Finding found = planner.estimate(game, budget.atMost(patternNodes), dice);
    return found.isProven() ? Solution{.value = found.value, .move = found.move} : Solution{};
}

} // namespace

Result<Solution> solve(Team& team, const Game& game, const Limits& limits, Proof proof) {
    if (game.rules().players() != 2) {
        return std::unexpected(Error::NeedsTwoPlayers);
    }
    if (game.isOver()) {
        return std::unexpected(Error::GameOver);
    }
    if (!team.terms().coverage.solver) {
        return Solution{};
    }
    Budget budget{limits};
    Solution solution = solveByPatterns(team.lead(), game, budget.share(1, 2));
    if (solution.value == Value::Unknown || proof == Proof::Strong) {
        const auto exactly = [&](Planner& planner, Budget own) {
            return planner.solver().solve(game, own.rest(), proof);
        };
        team.runHelped(
            budget.rest(),
            [&](Budget own) {
                const Solution exact = exactly(team.lead(), own.rest());
                solution = exact.value == Value::Unknown ? solution : exact;
            },
            exactly);
    }
    solution.nodes = budget.nodes();
    return solution;
}

Result<std::optional<bool>> winsWithin(Team& team, const Game& game, Mark mark, int plies,
                                       const Limits& limits) {
    if (game.rules().players() != 2) {
        return std::unexpected(Error::NeedsTwoPlayers);
    }
    if (game.isOver() || plies < 1) {
        return game.winner() == mark;
    }
    if (!team.terms().coverage.solver) {
        return std::nullopt;
    }
    return team.lead().solver().winsWithin(game, mark, plies, Budget{limits});
}

} // namespace gato::engine
