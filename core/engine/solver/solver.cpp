#include "engine/solver/solver.h"

#include "engine/solver/full_search.h"

namespace gato::solver {
namespace {

std::unique_ptr<Prover> proverFor(const Rules& rules, std::size_t memory) {
    const int bits = rules.width() * (rules.height() + 1);
    if (bits <= 64) {
        return std::make_unique<FullSearch<1>>(rules, memory);
    }
    if (bits <= 128) {
        return std::make_unique<FullSearch<2>>(rules, memory);
    }
    return std::make_unique<FullSearch<11>>(rules, memory);
}

} // namespace

Solver::Solver(const Rules& rules, std::size_t memory) : prover_(proverFor(rules, memory)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Solution Solver::solve(const Game& game, const Allowance& allowance, Proof proof) {
    Budget budget{allowance};
    const int now = winScore(game.rules(), static_cast<int>(game.moves().size()));
    const auto answer = [&](Value value, int plies, Cell move) {
        Solution solution{.nodes = budget.nodes()};
        if (!budget.isSpent()) {
            solution.value = value;
            solution.move = move;
            if (proof == Proof::Strong && value != Value::Draw) {
                solution.plies = plies;
            }
        }
        return solution;
    };
    Cell longest = game.legalMoves().front();
    for (int plies = 1; plies < now && !budget.isSpent(); ++plies) {
        const bool mayWin = (plies % 2 == 1) != game.rules().misere();
        const auto [reached, move] =
            prover_->reaches(game, mayWin ? now - plies : plies - now + 1, budget);
        if (reached == mayWin) {
            return mayWin ? answer(Value::Win, plies, move) : answer(Value::Loss, plies, longest);
        }
        longest = mayWin ? longest : move;
    }
    return answer(Value::Draw, 0, longest);
}

std::optional<bool> Solver::keeps(const Game& game, Cell move, const Solution& best,
                                  const Allowance& allowance) {
    const int marks = static_cast<int>(game.moves().size());
    const int size = best.plies ? winScore(game.rules(), marks + *best.plies) : 1;
    if (best.value == Value::Loss && !best.plies) {
        return true;
    }
    const int score = best.value == Value::Win ? size : best.value == Value::Loss ? -size : 0;
    Game next = game;
    next.play(move).value();
    if (next.isOver()) {
        const int end = next.winner() ? winScore(game.rules(), marks + 1) : 0;
        return (next.winner() == game.turn() ? end : -end) >= score;
    }
    Budget budget{allowance};
    const bool refuted = prover_->reaches(next, 1 - score, budget).reached;
    return budget.isSpent() ? std::nullopt : std::optional{!refuted};
}

bool isHopeless(const Game& game) {
    const Rules& rules = game.rules();
    const int free = rules.cellCount() - static_cast<int>(game.moves().size());
    if (rules.misere()) {
        return free > (rules.gravity() ? 42 : 22);
    }
    return free > (rules.gravity() ? 56 : 49);
}

} // namespace gato::solver
