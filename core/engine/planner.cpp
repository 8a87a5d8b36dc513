#include "engine/planner.h"

#include "engine/endings.h"
#include "engine/general/duel.h"
#include "engine/general/max_n.h"
#include "engine/general/rules_of_thumb.h"
#include "engine/marks.h"
#include "engine/patterns/deepening.h"
#include "engine/patterns/forcing.h"
#include "engine/patterns/weights.h"
#include "engine/plain_search.h"
#include "engine/solver/book.h"

#include <algorithm>
#include <tuple>

namespace gato::engine {
namespace {

/// Level::Hard searches this many moves ahead, forced ones not counted, in at most so many nodes.
constexpr int hardDepth = 4;
constexpr std::uint64_t hardNodes = 20'000;
/// The pattern search sees about as much in far fewer.
constexpr std::uint64_t hardPatternNodes = 150;
/// With three or more players, Level::Best expects so many in a hundred of the others' moves to be
/// merely sensible.
constexpr int lapsesOfOthers = 50;
/// The solver's share of the budget in percent: where it has a chance, and where it has a book,
/// beyond which it all but always finishes.
constexpr int solverShare = 70;
constexpr int solverShareBeyondBook = 95;
/// Proofs of about a millisecond are worth having even when the move is known.
constexpr std::uint64_t quickProofNodes = 5'000;
/// A result that the pattern search believes in is proved by threats alone within so many nodes,
/// or against every move within so many, or else left a guess.
constexpr std::uint64_t forcingNodes = 50'000;
constexpr std::uint64_t trialNodes = 1'000'000;
/// The scores that stand for about three chances in four.
constexpr int clearLeadInDuel = 200;
constexpr int clearLeadInPatterns = weightScale;

std::optional<Cell> forcedMoveIn(const Game& game) {
    const int forced = forcedMove(Position{game});
    return forced == Position::none ? std::nullopt : std::optional{game.rules().cellAt(forced)};
}

/// An empty board too large to solve has no patterns yet, and people expect its centre.
std::optional<Cell> centralOpening(const Game& game, Dice& dice) {
    const Rules& rules = game.rules();
    if (rules.gravity() || rules.misere() || markCount(game) > 0 || !solver::isHopeless(game)) {
        return std::nullopt;
    }
    const auto middle = [&](int side) { return (side - dice.below(2)) / 2; };
    return Cell{middle(rules.width()), middle(rules.height())};
}

Finding searchGenerally(const Game& game, Foresight foresight, Transpositions& known, Budget budget,
                        Dice& dice) {
    const Rules& rules = game.rules();
    Position position{game};
    if (rules.players() > 2) {
        return {rules.cellAt(searchMaxN(position, foresight, budget.rest(), dice))};
    }
    const auto [move, score] = searchDuel(position, foresight.depth, known, budget.rest(), dice);
    return Finding::of(rules.cellAt(move), score, clearLeadInDuel);
}

Finding followPatterns(const Game& game, Transpositions& known, Budget budget, Dice& dice) {
    Board board{game};
    const auto [move, score] = searchPatterns(board, known, budget.rest(), dice);
    // Where the patterns see nothing but fouls, any legal move will do.
    const bool isLegal = move != noSpot && game.check(cellOf(move));
    Finding found = Finding::of(isLegal ? cellOf(move) : dice.pick(game.legalMoves()), score,
                                clearLeadInPatterns);
    found.isGuess = isDecided(score);
    return found;
}

/// Plays the forced moves of a game of two, has `search` look at where they lead, and gives what it
/// finds as the player now to move sees it.
template <typename Search>
Finding beyondForcedMoves(Game game, Search search) {
    const Mark mover = *game.turn();
    const auto first = forcedMoveIn(game);
    if (!first) {
        return search(game);
    }
    int played = 0;
    for (auto forced = first; forced; forced = forcedMoveIn(game)) {
        game.play(*forced).value();
        ++played;
        if (game.isOver()) {
            return {*first, resultFor(game, mover),
                    game.winner() ? std::optional{played} : std::nullopt};
        }
    }
    const Finding later = search(game);
    const bool isOwn = game.turn() == mover;
    return {.move = *first,
            .value = isOwn ? later.value : opposite(later.value),
            .plies = later.plies ? std::optional{*later.plies + played} : std::nullopt,
            .isGuess = later.isGuess,
            .estimate = isOwn ? later.estimate : -later.estimate};
}

} // namespace

Planner::Planner(const Rules& rules, Coverage coverage, Memory memory)
    : rules_(rules), coverage_(coverage), memory_(memory) {}

Planner Planner::helper() {
    Planner other{rules_, coverage_, memory_};
    std::ignore = known();
    other.known_ = known_;
    if (coverage_.solver) {
        other.solver_.emplace(solver().helper());
    }
    return other;
}

Finding Planner::lookAhead(const Game& game, Budget budget, Dice& dice) const {
    if (!coverage_.general && !coverage_.patterns) {
        return searchPlainly(game, budget.atMost(hardNodes), dice);
    }
    if (const auto forced = forcedMoveIn(game)) {
        return {*forced};
    }
    if (const auto centre = centralOpening(game, dice)) {
        return {*centre};
    }
    Transpositions fresh{memory_.search};
    if (!coverage_.general) {
        return {followPatterns(game, fresh, budget.atMost(hardPatternNodes), dice).move};
    }
    return searchGenerally(game, {.depth = hardDepth}, fresh, budget.atMost(hardNodes), dice);
}

Finding Planner::think(const Game& game, Budget budget, Dice& dice) {
    if (!coverage_.general && !coverage_.patterns) {
        return searchPlainly(game, budget.rest(), dice);
    }
    if (const auto forced = forcedMoveIn(game)) {
        return valueForced(game, *forced, budget.rest());
    }
    return solveOrSearch(game, budget.rest(), dice);
}

Finding Planner::assess(const Game& game, Budget budget, Dice& dice) {
    if (!coverage_.general && !coverage_.patterns) {
        return searchPlainly(game, budget.rest(), dice);
    }
    return beyondForcedMoves(
        game, [&](const Game& later) { return solveOrSearch(later, budget.rest(), dice); });
}

Finding Planner::estimate(const Game& game, Budget budget, Dice& dice) {
    if (!coverage_.general && !coverage_.patterns) {
        return searchPlainly(game, budget.rest(), dice);
    }
    return beyondForcedMoves(game,
                             [&](const Game& later) { return search(later, budget.rest(), dice); });
}

solver::Solver& Planner::solver() {
    if (!solver_) {
        solver_.emplace(rules_, memory_.solver, solver::Book::builtInFor(rules_));
    }
    return *solver_;
}

bool Planner::maySolve(const Game& game) const {
    return coverage_.solver && !solver::isHopeless(game);
}

Finding Planner::valueForced(const Game& game, Cell move, Budget budget) {
    if (const Game next = after(game, move); next.winner()) {
        return {move, resultFor(next, *game.turn()), 1};
    }
    if (!maySolve(game)) {
        return {move};
    }
    const Solution solution = solver().solve(game, budget.atMost(quickProofNodes));
    return {move, solution.value, solution.plies};
}

Finding Planner::search(const Game& game, Budget budget, Dice& dice) {
    if (const auto centre = centralOpening(game, dice)) {
        return {*centre};
    }
    if (!coverage_.patterns) {
        return searchGenerally(game, {.depth = freeCells(game), .lapses = lapsesOfOthers}, known(),
                               budget.rest(), dice);
    }
    if (markCount(game) > 0) {
        return searchByPatterns(game, budget.rest(), dice);
    }
    // The scores of one search would mislead the other, so they never share a table.
    Transpositions fresh{0};
    return searchGenerally(game, {.depth = 1}, fresh, budget.rest(), dice);
}

// A win by fours can be far longer than the pattern search sees, and costs little to look for.
Finding Planner::searchByPatterns(const Game& game, Budget budget, Dice& dice) {
    Board board{game};
    const auto byFours =
        Forcing{board, memory_.proof, budget.share(1, 4).atMost(forcingNodes)}.findWinByFours();
    const Finding believed =
        followPatterns(game, known(), byFours ? budget.atMost(forcingNodes) : budget.rest(), dice);
    const Finding found = prove(game, believed, budget.rest());
    const bool isSooner =
        found.isProven() && found.value == Value::Win && byFours && found.plies <= byFours->plies;
    return byFours && !isSooner ? *byFours : found;
}

Finding Planner::prove(const Game& game, const Finding& believed, Budget budget) {
    if (!believed.isGuess) {
        return believed;
    }
    Board board{game};
    const bool wins = believed.value == Value::Win;
    {
        Forcing forcing{board, memory_.proof, budget.atMost(forcingNodes)};
        if (const auto forced =
                wins ? forcing.findWin(*believed.plies) : forcing.findLoss(*believed.plies)) {
            return *forced;
        }
    }
    const int winner = wins ? board.mover() : board.waiter();
    if (wins) {
        board.play(spotOf(believed.move));
    }
    const auto plies = proveWin(board, winner, budget.rest());
    return plies ? Finding{believed.move, believed.value, *plies + (wins ? 1 : 0)} : believed;
}

std::optional<int> Planner::proveWin(Board& board, int winner, Budget budget) {
    return engine::proveWin(board, winner, known(), memory_.proof, budget.atMost(trialNodes));
}

bool Planner::goesByPatterns(const Game& game) const {
    return coverage_.patterns && !maySolve(game) && markCount(game) > 0;
}

void Planner::help(const Game& game, Budget budget, Dice& dice) {
    if (goesByPatterns(game) && !forcedMoveIn(game)) {
        Board board{game};
        helpSearch(board, known(), budget.rest(), dice);
    } else if (maySolve(game)) {
        std::ignore = solver().solve(game, budget.rest());
    }
}

Finding Planner::solveOrSearch(const Game& game, Budget budget, Dice& dice) {
    if (!maySolve(game)) {
        return search(game, budget.rest(), dice);
    }
    if (const auto inBook = solver().lookUp(game)) {
        // The book goes deeper along these moves, and along no others that may be as good.
        return {dice.pick(solver().bookMoves(game)), inBook->value, inBook->plies};
    }
    const int share = solver::Book::builtInFor(rules_) ? solverShareBeyondBook : solverShare;

    // A decent answer first, should the caller stop the solver.
    Finding best = search(game, budget.share(100 - share, 100).atMost(quickProofNodes), dice);
    Finding solved = solveAndVary(game, budget.share(share, 100), dice);
    if (solved.plies || solved.value == Value::Draw) {
        return solved;
    }
    if (best.value == Value::Unknown && budget.hasMore()) {
        best = search(game, budget.rest(), dice);
    }
    // The solver may have proved the value without the distance. A search that agrees knows more.
    if (solved.value == Value::Unknown || (solved.value == best.value && !best.isGuess)) {
        return best;
    }
    return solved.value == Value::Win ? solved : Finding{best.move, Value::Loss};
}

Finding Planner::solveAndVary(const Game& game, Budget budget, Dice& dice) {
    const Solution solution = solver().solve(game, budget.rest());
    if (!solution.move) {
        return {};
    }
    // Any move that is as good will do, if showing that takes no longer than the proof did.
    const auto others = movesInVariedOrder(Position{game}, dice);
    const auto nodes = std::max<std::uint64_t>(quickProofNodes, solution.nodes / others.size());
    for (const Scored other : others) {
        const Cell move = rules_.cellAt(other.move);
        const auto isEqual = move == solution.move
                                 ? std::nullopt
                                 : solver().keeps(game, move, solution, budget.atMost(nodes));
        if (!isEqual) {
            break;
        }
        if (*isEqual) {
            return {move, solution.value, solution.plies};
        }
    }
    return {*solution.move, solution.value, solution.plies};
}

Transpositions& Planner::known() {
    if (!known_) {
        known_ = std::make_shared<Transpositions>(memory_.search);
    }
    return *known_;
}

} // namespace gato::engine
