#include "engine/planner.h"

#include "engine/general/crowd.h"
#include "engine/general/duel.h"
#include "engine/general/glance.h"

#include <algorithm>

namespace gato::engine {
namespace {

/// Level::Hard searches this many moves ahead, forced ones not counted, in at most so many nodes.
constexpr int hardDepth = 4;
constexpr std::uint64_t hardNodes = 20'000;
/// The solver's share of the time and of the memory, in percent, where it has a chance.
constexpr int solverTime = 70;
constexpr std::size_t solverMemory = 75;
/// Proofs that take no more nodes than this are worth having even when the move is known.
constexpr std::uint64_t quickProofNodes = 5'000;

} // namespace

Finding Planner::lookAhead(const Game& game, const Effort& effort, Dice& dice) const {
    Position position{game};
    if (const int forced = forcedMove(position); forced != Position::none) {
        return {game.rules().cellAt(forced)};
    }
    return search(position, hardDepth, effort.atMost(hardNodes), dice);
}

Finding Planner::think(const Game& game, const Effort& effort, Dice& dice, bool isUrgent) {
    const Rules& rules = game.rules();
    Position position{game};
    const int forced = forcedMove(position);
    if (rules.players() > 2) {
        return forced != Position::none ? Finding{rules.cellAt(forced)}
                                        : search(position, position.emptyCount(), effort, dice);
    }
    if (forced != Position::none) {
        const Cell move = rules.cellAt(forced);
        if (position.completes(position.mover(), forced)) {
            return {move, rules.misere() ? Value::Loss : Value::Win, 1};
        }
        if (solver::isHopeless(game)) {
            return {move};
        }
        const auto nodes = isUrgent ? std::optional{quickProofNodes} : std::nullopt;
        Finding finding = solve(game, position, effort, nodes, dice);
        finding.move = move;
        return finding;
    }

    // It takes a millisecond, and is a decent answer should the caller stop the rest.
    Finding best = search(position, hardDepth, effort.atMost(hardNodes), dice);
    if (!solver::isHopeless(game)) {
        Finding solved = solve(game, position, effort.share(solverTime), std::nullopt, dice);
        if (solved.plies || solved.value == Value::Draw) {
            return solved;
        }
        if (solved.value == Value::Win && best.value != Value::Win) {
            return solved;
        }
    }
    if (Effort rest = effort; best.value == Value::Unknown && !rest.poll()) {
        best = search(position, position.emptyCount(), rest, dice);
    }
    return best;
}

Finding Planner::search(Position& position, int maxDepth, const Effort& effort, Dice& dice) const {
    const Rules& rules = position.rules();
    if (rules.players() > 2) {
        return {rules.cellAt(searchCrowd(position, maxDepth, effort, dice))};
    }
    const std::size_t memory = memory_ / 100 * (100 - solverMemory);
    const auto [move, score] = searchDuel(position, maxDepth, memory, effort, dice);
    return Finding::of(rules.cellAt(move), score);
}

Finding Planner::solve(const Game& game, const Position& position, Effort effort,
                       std::optional<std::uint64_t> nodes, Dice& dice) {
    if (!solver_) {
        solver_.emplace(game.rules(), memory_ / 100 * solverMemory);
    }
    solver::Allowance allowance{effort.deadline(), nodes, [&] { return effort.poll(); }};
    const Solution solution = solver_->solve(game, allowance);
    if (!solution.move) {
        return {};
    }
    // Any move that is as good will do, if showing that takes no longer than the proof did.
    Finding finding{*solution.move, solution.value, solution.plies};
    const auto others = movesByWhim(position, dice);
    allowance.nodes = std::max(quickProofNodes, solution.nodes / (others.size() + 1));
    for (const Scored other : others) {
        const Cell move = game.rules().cellAt(other.move);
        const auto isEqual =
            move == finding.move ? true : solver_->keeps(game, move, solution, allowance);
        if (isEqual.value_or(false)) {
            finding.move = move;
        }
        if (isEqual.value_or(true)) {
            break;
        }
    }
    return finding;
}

} // namespace gato::engine
