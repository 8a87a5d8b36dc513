#include "engine/planner.h"

#include "engine/general/crowd.h"
#include "engine/general/duel.h"
#include "engine/general/glance.h"
#include "engine/patterns/deepening.h"
#include "engine/patterns/forcing.h"

#include <algorithm>

namespace gato::engine {
namespace {

/// Level::Hard searches this many moves ahead, forced ones not counted, in at most so many nodes.
constexpr int hardDepth = 4;
constexpr std::uint64_t hardNodes = 20'000;
/// The solver's share of the time and of the memory, in percent, where it has a chance.
constexpr int solverTime = 70;
constexpr std::size_t solverMemory = 75;
/// What a search on the largest board needs besides its table.
constexpr std::size_t workingMemory = std::size_t{3} << 19;
/// Proofs of about a millisecond are worth having even when the move is known.
constexpr std::uint64_t quickProofNodes = 5'000;
/// A result that the pattern search believes in is proved within this many nodes, or left a guess.
constexpr std::uint64_t forcingNodes = 100'000;

solver::Allowance allowanceOf(const Effort& effort) {
    return {.deadline = effort.deadline(), .shouldStop = [effort] { return effort.isStopped(); }};
}

} // namespace

Planner::Planner(const Limits& limits)
    : memory_(limits.memory - std::min(limits.memory, workingMemory)) {}

Finding Planner::lookAhead(const Game& game, const Effort& effort, Dice& dice) const {
    Position position{game};
    if (const int forced = forcedMove(position); forced != Position::none) {
        return {game.rules().cellAt(forced)};
    }
    return searchGenerally(position, hardDepth, effort.atMost(hardNodes), dice);
}

Finding Planner::think(const Game& game, const Effort& effort, Dice& dice) {
    Position position{game};
    if (const int forced = forcedMove(position); forced != Position::none) {
        return valueForced(game, position, forced, effort);
    }
    if (game.rules().players() > 2) {
        return searchGenerally(position, position.emptyCount(), effort, dice);
    }
    const auto search = [&](const Effort& part) {
        if (!Board::suits(game.rules())) {
            return searchGenerally(position, position.emptyCount(), part, dice);
        }
        // An empty board has no patterns, and no first move near its centre is wrong.
        return game.moves().empty() ? searchGenerally(position, 1, part, dice)
                                    : searchByPatterns(game, part, dice);
    };
    if (solver::isHopeless(game)) {
        return search(effort);
    }

    // A decent answer first, should the caller stop the solver.
    Finding best = search(effort.atMost(quickProofNodes));
    Finding solved = solveAndVary(game, position, effort.share(solverTime), dice);
    if (solved.plies || solved.value == Value::Draw) {
        return solved;
    }
    if (Effort rest = effort; best.value == Value::Unknown && !rest.poll()) {
        best = search(rest);
    }
    // The solver may have proved the value without the distance. A search that agrees knows more.
    if (solved.value == Value::Unknown || (solved.value == best.value && !best.isGuess)) {
        return best;
    }
    return solved.value == Value::Win ? solved : Finding{best.move, Value::Loss};
}

Finding Planner::valueForced(const Game& game, const Position& position, int forced,
                             const Effort& effort) {
    const Rules& rules = game.rules();
    const Cell move = rules.cellAt(forced);
    if (position.completes(position.mover(), forced)) {
        return {move, rules.misere() ? Value::Loss : Value::Win, 1};
    }
    if (rules.players() > 2 || solver::isHopeless(game)) {
        return {move};
    }
    auto allowance = allowanceOf(effort);
    allowance.nodes = quickProofNodes;
    const Solution solution = solve(game, allowance);
    return {move, solution.value, solution.plies};
}

Finding Planner::searchGenerally(Position& position, int maxDepth, const Effort& effort,
                                 Dice& dice) const {
    const Rules& rules = position.rules();
    if (rules.players() > 2) {
        return {rules.cellAt(searchCrowd(position, maxDepth, effort, dice))};
    }
    const auto [move, score] = searchDuel(position, maxDepth, searchMemory(), effort, dice);
    return Finding::of(rules.cellAt(move), score);
}

Finding Planner::searchByPatterns(const Game& game, const Effort& effort, Dice& dice) const {
    Board board{game};
    const auto [move, score] = searchPatterns(board, searchMemory(), effort, dice);
    if (!isDecided(score)) {
        return {cellOf(move)};
    }
    Finding guess = Finding::of(cellOf(move), score);
    guess.isGuess = true;
    Forcing forcing{board, searchMemory(), effort.atMost(forcingNodes)};
    return (isWin(score) ? forcing.findWin(*guess.plies) : forcing.findLoss(*guess.plies))
        .value_or(guess);
}

Solution Planner::solve(const Game& game, const solver::Allowance& allowance) {
    if (!solver_) {
        solver_.emplace(game.rules(), memory_ / 100 * solverMemory);
    }
    return solver_->solve(game, allowance);
}

Finding Planner::solveAndVary(const Game& game, const Position& position, const Effort& effort,
                              Dice& dice) {
    auto allowance = allowanceOf(effort);
    const Solution solution = solve(game, allowance);
    if (!solution.move) {
        return {};
    }
    // Any move that is as good will do, if showing that takes no longer than the proof did.
    const auto others = movesByWhim(position, dice);
    allowance.nodes = std::max(quickProofNodes, solution.nodes / others.size());
    for (const Scored other : others) {
        const Cell move = game.rules().cellAt(other.move);
        const auto isEqual =
            move == solution.move ? std::nullopt : solver_->keeps(game, move, solution, allowance);
        if (!isEqual) {
            break;
        }
        if (*isEqual) {
            return {move, solution.value, solution.plies};
        }
    }
    return {*solution.move, solution.value, solution.plies};
}

std::size_t Planner::searchMemory() const {
    return solver_ ? memory_ / 100 * (100 - solverMemory) : memory_;
}

} // namespace gato::engine
