#include "engine/solver/solver.h"

#include <algorithm>

namespace gato {

Result<Solution> solve(const Game& game, const Limits& limits, Proof proof) {
    if (game.rules().players() != 2) {
        return std::unexpected(Error::NeedsTwoPlayers);
    }
    if (game.isOver()) {
        return std::unexpected(Error::GameOver);
    }
    solver::Allowance allowance{.shouldStop = limits.shouldStop};
    if (limits.time) {
        // The clock counts nanoseconds, so a far longer time would overflow it.
        constexpr std::chrono::milliseconds century = std::chrono::years{100};
        allowance.deadline =
            std::chrono::steady_clock::now() + std::clamp(*limits.time, -century, century);
    }
    return solver::Solver{game.rules(), limits.memory}.solve(game, allowance, proof);
}

} // namespace gato
