#include "engine/solver/solver.h"

#include "engine/solver/narrowing.h"

namespace gato::solver {

Solver::Solver(const Rules& rules, std::size_t memory)
    : prover_(rules.gravity()  ? gravityProver(rules, memory)
              : rules.misere() ? misereProver(rules, memory)
                               : placementProver(rules, memory)) {}
Solver::~Solver() = default;

Solution Solver::solve(const Game& game, const Allowance& allowance, Proof proof) {
    Budget budget{allowance};
    Narrowing range{*prover_, game, budget};
    range.narrow(proof);

    Solution solution{.nodes = budget.nodes()};
    if (range.knowsValue()) {
        const int score = range.lower();
        solution.value = score > 0 ? Value::Win : score < 0 ? Value::Loss : Value::Draw;
        solution.move = range.move();
        if (proof == Proof::Strong && score != 0 && score == range.upper()) {
            solution.plies = pliesOf(game, score);
        }
    }
    return solution;
}

std::optional<bool> Solver::keeps(const Game& game, Cell move, const Solution& best,
                                  const Allowance& allowance) {
    if (best.value == Value::Loss && !best.plies) {
        return true;
    }
    const int size = best.plies ? winScore(freeCells(game), *best.plies) : 1;
    const int score = best.value == Value::Win ? size : best.value == Value::Loss ? -size : 0;
    Game next = game;
    next.play(move).value();
    if (next.isOver()) {
        return finalScore(next) >= score;
    }
    Budget budget{allowance};
    const auto refuted = Narrowing{*prover_, next, budget}.reaches(1 - score);
    return refuted ? std::optional{!*refuted} : std::nullopt;
}

bool isHopeless(const Game& game) {
    const Rules& rules = game.rules();
    const int free = freeCells(game);
    if (rules.misere()) {
        return free > (rules.gravity() ? 42 : 22);
    }
    return free > (rules.gravity() ? 56 : 49);
}

} // namespace gato::solver
