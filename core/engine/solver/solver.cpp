#include "engine/solver/solver.h"

#include "engine/endings.h"
#include "engine/scope.h"
#include "engine/solver/book.h"
#include "engine/solver/narrowing.h"

#include <algorithm>

namespace gato::solver {
namespace {

using engine::Scope;

struct Method {
    Scope scope;
    std::unique_ptr<Prover> (*prover)(const Rules&, std::size_t memory);
};

constexpr std::array methods{
    Method{
        {.gravity = Scope::Rule::On, .misere = Scope::Rule::Either, .exact = Scope::Rule::Either},
        gravityProver},
    Method{{.exact = Scope::Rule::Either}, placementProver},
    Method{{.misere = Scope::Rule::On, .exact = Scope::Rule::Either}, misereProver},
    Method{{.exact = Scope::Rule::Either, .renju = Scope::Rule::On}, renjuProver},
};

std::unique_ptr<Prover> proverFor(const Rules& rules, std::size_t memory) {
    const auto suits = [&](const Method& method) { return method.scope.covers(rules); };
    return std::ranges::find_if(methods, suits)->prover(rules, memory);
}

Solution solutionOf(const Game& game, int score, Cell move, bool hasDistance) {
    if (score == 0) {
        return {.value = Value::Draw, .move = move};
    }
    return {.value = score > 0 ? Value::Win : Value::Loss,
            .plies = hasDistance ? std::optional{pliesOf(game, score)} : std::nullopt,
            .move = move};
}

} // namespace

bool Solver::covers(const Game& game) {
    return std::ranges::any_of(
        methods, [&](const Method& method) { return method.scope.covers(game.rules()); });
}

Solver::Solver(const Rules& rules, std::size_t memory, const Book* book)
    : Solver(proverFor(rules, memory), book) {}
Solver::Solver(std::unique_ptr<Prover> prover, const Book* book)
    : prover_(std::move(prover)), book_(book) {}
Solver::Solver(Solver&&) noexcept = default;
Solver::~Solver() = default;

Solver Solver::helper() {
    return {prover_->helper(), book_};
}

Solution Solver::solve(const Game& game, Budget budget, Proof proof) {
    if (auto known = lookUp(game)) {
        known->plies = proof == Proof::Strong ? known->plies : std::nullopt;
        return *known;
    }
    Narrowing range{*prover_, game};
    range.narrow(proof, budget);

    Solution solution;
    if (range.knowsValue()) {
        const bool hasDistance = proof == Proof::Strong && range.lower() == range.upper();
        solution = solutionOf(game, range.lower(), range.move(), hasDistance);
    }
    solution.nodes = budget.nodes();
    return solution;
}

std::optional<Solution> Solver::lookUp(const Game& game) const {
    const auto entry = book_ != nullptr ? book_->find(game) : std::nullopt;
    if (!entry) {
        return std::nullopt;
    }
    return solutionOf(game, entry->score, game.target({entry->column, 0}).value(), true);
}

std::vector<Cell> Solver::bookMoves(const Game& game) const {
    const Book::Entry best = book_->find(game).value();
    auto moves = game.legalMoves();
    std::erase_if(moves, [&](Cell move) {
        const auto reply = book_->find(engine::after(game, move));
        return move.column != best.column && (!reply || -reply->score < best.score);
    });
    return moves;
}

std::optional<bool> Solver::keeps(const Game& game, Cell move, const Solution& best,
                                  Budget budget) {
    if (best.value == Value::Loss && !best.plies) {
        return true;
    }
    const int score = scoreOf(game, best);
    const Game next = engine::after(game, move);
    if (next.isOver()) {
        return finalScore(next) >= score;
    }
    if (const auto reply = lookUp(next)) {
        return -scoreOf(next, *reply) >= score;
    }
    const auto refuted = Narrowing{*prover_, next}.reaches(1 - score, budget);
    return refuted ? std::optional{!*refuted} : std::nullopt;
}

std::optional<bool> Solver::winsWithin(const Game& game, Mark mark, int plies, Budget budget) {
    const bool isToMove = game.turn() == mark;
    const bool endsOnOddPly = isToMove != game.rules().misere();
    plies = std::min(plies, freeCells(game));
    plies -= (plies % 2 == 1) == endsOnOddPly ? 0 : 1;
    if (plies < 1) {
        return false;
    }
    const int score = winScore(freeCells(game), plies);
    const auto reached = Narrowing{*prover_, game}.reaches(isToMove ? score : 1 - score, budget);
    return reached ? std::optional{*reached == isToMove} : std::nullopt;
}

std::vector<Cell> Solver::bestPlay(Game game, const Solution& best, Budget budget) {
    int score = scoreOf(game, best);
    std::vector<Cell> moves{game.play(*best.move).value()};
    while (isExact(best) && !game.isOver()) {
        score = -score;
        auto move = lookUp(game).value_or(Solution{}).move;
        if (!move) {
            Narrowing range{*prover_, game};
            if (range.reaches(score, budget) != true) {
                break;
            }
            move = range.move();
        }
        moves.push_back(game.play(*move).value());
    }
    return moves;
}

bool isHopeless(const Game& game) {
    const Rules& rules = game.rules();
    const int free = freeCells(game);
    if (rules.hasFouls()) {
        return free > 14;
    }
    if (rules.misere()) {
        return free > (rules.gravity() ? 42 : 22);
    }
    return free > (rules.gravity() ? 56 : 49);
}

} // namespace gato::solver
