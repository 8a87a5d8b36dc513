#include "engine/ideas/naming.h"

#include "engine/endings.h"
#include "engine/ideas/runs.h"
#include "engine/ideas/sight.h"
#include "engine/ideas/zugzwang.h"

#include <algorithm>

namespace gato::engine {

namespace {

using Name = Idea::Name;

/// Nobody follows a line that is longer than this, in both players' moves.
constexpr int longestLine = 21;
constexpr std::uint64_t nodesForRuns = 4'000;
constexpr std::uint64_t nodesForWaiting = 40'000;
/// For each move of a line: where the solver has a chance, and elsewhere.
constexpr std::uint64_t nodesToSolveAStep = 400'000;
constexpr std::uint64_t nodesToSearchAStep = 30'000;

/// With only those of its marks that are on the board of `game`.
Idea seenFrom(const Game& game, Idea idea) {
    std::erase_if(idea.marks, [&](Cell cell) { return !game.at(cell); });
    return idea;
}

Idea madeOf(Name name, const std::vector<Line>& lines) {
    std::vector<Cell> marks;
    for (const Line& line : lines) {
        marks.insert(marks.end(), line.begin(), line.end());
    }
    std::ranges::sort(marks);
    marks.erase(std::ranges::unique(marks).begin(), marks.end());
    return {.name = name, .cells = marks, .marks = marks};
}

/// The threats and threes that the last move made, though they may not win.
std::optional<Idea> attackIn(const Game& game) {
    const Mark mover = lastMover(game);
    if (const auto cells = winningCells(game, mover); !cells.empty()) {
        return Idea{.name = cells.size() > 1 ? Name::Fork : Name::Threat,
                    .cells = cells,
                    .marks = marksBehind(game, cells, mover)};
    }
    const std::vector<Line> threes = threesIn(game);
    return threes.empty() ? std::nullopt
                          : std::optional{madeOf(
                                threes.size() > 1 ? Name::DoubleThree : Name::OpenThree, threes)};
}

Idea ideaOfRun(const Game& game, const Run& run) {
    const Game next = after(game, run.front());
    const Line four = marksBehind(next, {run[1]}, *game.turn());
    if (std::vector<Line> lines = threesIn(next); run.size() == 3 && !lines.empty()) {
        lines.push_back(four);
        return madeOf(Name::FourThree, lines);
    }
    return {.name = Name::ForcingRun, .cells = attacksIn(run), .marks = four};
}

std::optional<Idea> forkStoppedBy(const Game& game, Cell move) {
    if (game.moves().empty() && game.setup().empty()) {
        return std::nullopt;
    }
    const Game theirTurn = passed(game);
    const std::vector<Cell> forks = forkingMoves(theirTurn);
    const Game next = after(game, move);
    // A threat of one's own only puts their fork off.
    if (forks.empty() || !forkingMoves(next).empty() || !winningCells(next, *game.turn()).empty()) {
        return std::nullopt;
    }
    return Idea{.name = Name::StopsFork,
                .cells = forks,
                .marks = blowIn(after(theirTurn, forks.front()))->marks};
}

Finding nextStep(Planner& planner, const Game& game, Budget budget) {
    Dice dice{game.hash()};
    return planner.assess(
        game,
        budget.share(1, 3).atMost(planner.maySolve(game) ? nodesToSolveAStep : nodesToSearchAStep),
        dice);
}

/// What the last move has brought about, if that ends a win.
std::optional<Idea> endingIn(const Game& game) {
    if (const auto threat = threatToPlayUnder(game)) {
        return Idea{.name = Name::Zugzwang,
                    .cells = {*threat},
                    .marks = marksBehind(game, {*threat}, lastMover(game))};
    }
    return blowIn(game);
}

/// Follows the winning `move` against the longest defence, with a proof for each further move.
std::optional<Idea> endOfWin(Planner& planner, const Game& game, Cell move, Budget budget) {
    Game line = after(game, move);
    std::vector<Cell> moves{move};
    while (!line.isOver() && std::ssize(moves) <= longestLine && budget.hasMore()) {
        const bool isOwnTurn = line.turn() == game.turn();
        if (auto idea = isOwnTurn ? std::nullopt : endingIn(line)) {
            idea->after = moves;
            return idea;
        }
        const Finding step = nextStep(planner, line, budget.rest());
        if (isOwnTurn && (!step.isProven() || step.value != Value::Win)) {
            break;
        }
        line.play(step.move).value();
        moves.push_back(step.move);
    }
    return std::nullopt;
}

/// A zugzwang needs no line to lead to it, if its threat is there already and waiting is enough.
bool holdsAlready(const Idea& idea, const Game& next, Budget budget) {
    return idea.name == Name::Zugzwang && !marksBehind(next, idea.cells, lastMover(next)).empty() &&
           (idea.after.size() == 1 ||
            winsByWaiting(next, idea.cells.front(), budget.atMost(nodesForWaiting)));
}

} // namespace

std::optional<Idea> ideaAtAGlance(const Game& game, Cell move) {
    if (game.rules().misere()) {
        return std::nullopt;
    }
    const Game next = after(game, move);
    if (Line rest = next.line(); std::erase(rest, move) > 0) {
        return Idea{.name = Name::Line, .cells = rest, .marks = rest};
    }
    if (const Line blocked = blockedLine(game, move); !blocked.empty()) {
        return Idea{.name = Name::Block, .cells = blocked, .marks = blocked};
    }
    if (next.isOver() || !winningCells(next, *next.turn()).empty()) {
        return std::nullopt;
    }
    const auto blow = hasTactics(game.rules()) ? blowIn(next) : std::nullopt;
    const auto idea = blow ? blow : attackIn(next);
    return idea ? std::optional{seenFrom(game, *idea)} : std::nullopt;
}

std::optional<Idea> tacticOf(const Game& game, const Finding& finding, Budget budget) {
    const Cell move = finding.move;
    auto idea = ideaAtAGlance(game, move);
    if (!hasTactics(game.rules())) {
        return idea;
    }
    if (idea && idea->name == Name::Threat) {
        Budget forRuns = budget.atMost(nodesForRuns);
        Game trial = game;
        const Run run = RunFinder{forRuns, finding.way}.startingWith(trial, move);
        return run.empty() ? idea : seenFrom(game, ideaOfRun(game, run));
    }
    const bool mayDefend = (!idea || idea->name == Name::OpenThree) && !allowsWin(game, move);
    const auto defence = mayDefend ? forkStoppedBy(game, move) : std::nullopt;
    return defence ? defence : idea;
}

std::optional<Idea> ideaOf(Planner& planner, const Game& game, const Finding& finding,
                           Budget budget) {
    auto tactic = tacticOf(game, finding, budget.rest());
    const bool saysHowItWins =
        tactic && tactic->name != Name::Threat && tactic->name != Name::StopsFork;
    if (saysHowItWins || !hasTactics(game.rules()) || !finding.isProven() ||
        finding.value != Value::Win || finding.plies.value_or(0) > longestLine) {
        return tactic;
    }
    auto end = endOfWin(planner, game, finding.move, budget.rest());
    if (end && holdsAlready(*end, after(game, finding.move), budget.rest())) {
        end->after.clear();
    }
    return end ? seenFrom(game, *end) : tactic;
}

std::optional<Idea> findIdea(Planner& planner, const Game& game, Cell move, Budget budget) {
    Finding finding{move};
    if (const Game next = after(game, move); !next.isOver() && hasTactics(game.rules())) {
        const Finding reply = nextStep(planner, next, budget.rest());
        finding = {.move = move,
                   .value = opposite(reply.value),
                   .plies = reply.plies,
                   .isGuess = reply.isGuess};
    }
    return ideaOf(planner, game, finding, budget.rest());
}

} // namespace gato::engine
