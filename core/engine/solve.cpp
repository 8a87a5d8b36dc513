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

} // namespace gato::engine
