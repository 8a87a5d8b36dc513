#include "engine/questions.h"

namespace gato::engine {

Result<Solution> solve(Team& team, const Game& game, const Limits& limits, Proof proof) {
    if (game.rules().players() != 2) {
        return std::unexpected(Error::NeedsTwoPlayers);
    }
    if (game.isOver()) {
        return std::unexpected(Error::GameOver);
    }
    Solution solution;
    if (team.terms().coverage.solver) {
        Budget budget{limits};
        team.runHelped(game, proof, budget.rest(), [&](Budget own) {
            solution = team.lead().solver().solve(game, own.rest(), proof);
        });
        solution.nodes = budget.nodes();
    }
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
