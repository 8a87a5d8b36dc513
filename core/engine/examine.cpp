#include "engine/patterns/deepening.h"
#include "engine/patterns/tactics.h"
#include "engine/questions.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace gato::engine {
namespace {

/// The score that stands for odds of e to 1, as `./dev bench selfplay` measures them.
constexpr double scoreOfOdds = 480;
/// Only a proof is certain.
constexpr double leastChance = 0.01;

double chanceOf(int score) {
    return std::clamp(1 / (1 + std::exp(-score / scoreOfOdds)), leastChance, 1 - leastChance);
}

/// Follows the pattern search of one thread, and proves what it comes to believe.
class Examiner {
public:
    Examiner(Planner& planner, const Game& game)
        : planner_(planner), board_(game), hasChances_(game.rules().k() == 5) {}

    Examination run(int lines, Budget budget, Dice& dice, const ExaminationProgress& progress) {
        Deepening deepening{board_, planner_.known(), budget, dice, lines};
        Examination found = examinationOf(deepening, budget);
        while (!found.isFinished) {
            const bool mayGoOn = deepening.deepen();
            if (budget.isSpent()) {
                break;
            }
            found = examinationOf(deepening, budget);
            found.isFinished = !mayGoOn && budget.hasMore();
            if (progress) {
                progress(found);
            }
        }
        return found;
    }

private:
    Examination examinationOf(const Deepening& deepening, Budget& budget) {
        Examination found{.lines = {}, .depth = deepening.depth()};
        for (const Scored& move : deepening.best()) {
            found.lines.push_back(lineOf(move, budget));
            if (found.depth == 0) {
                found.lines.back().chance.reset();
            }
        }
        return found;
    }

    BestLine lineOf(const Scored& move, Budget& budget) {
        BestLine line{.moves = {cellOf(move.move)}};
        const int winner = isWin(move.score) ? board_.mover() : board_.waiter();
        board_.play(move.move);
        std::ranges::transform(expectedPlay(board_, planner_.known()),
                               std::back_inserter(line.moves), cellOf);
        if (isDecided(move.score) && !proven_.contains(move.move)) {
            if (const auto plies = planner_.proveWin(board_, winner, budget.rest())) {
                proven_[move.move] = *plies + 1;
            }
        }
        board_.undo();
        if (const auto proof = proven_.find(move.move); proof != proven_.end()) {
            line.plies = proof->second;
            line.value = proof->second % 2 == 1 ? Value::Win : Value::Loss;
        } else if (hasChances_) {
            line.chance = chanceOf(move.score);
        }
        return line;
    }

    Planner& planner_;
    Board board_;
    bool hasChances_;
    std::map<int, int> proven_; ///< The most moves to the end, by the spot of the first.
};

bool suitsPatterns(Planner& planner, const Game& game) {
    if (!planner.goesByPatterns(game)) {
        return false;
    }
    const Board board{game};
    return !board.has(board.mover(), Threat::Five) && !isLoss(plainResult(board, 0).value_or(0)) &&
           sensibleMoves(board).any([&](int spot) { return !board.isFoul(board.mover(), spot); });
}

Examination examineByPatterns(Team& team, const Game& game, int lines, const Limits& limits,
                              const ExaminationProgress& progress) {
    std::atomic_uint64_t seed = seedOf(limits);
    Dice dice{seed++};
    Examination found;
    team.runHelped(
        Budget{limits, timeForAnAnalysis},
        [&](Budget own) {
            found = Examiner{team.lead(), game}.run(lines, own.rest(), dice, progress);
        },
        [&](Planner& planner, Budget own) {
            Board board{game};
            Dice ownDice{seed++};
            helpSearch(board, planner.known(), own.rest(), ownDice, lines);
        });
    return found;
}

Examination firstOf(const Analysis& analysis, int lines) {
    Examination found;
    for (const MoveValue& move : analysis) {
        if (std::ssize(found.lines) < lines) {
            found.lines.push_back({move.line, move.value, move.plies});
        }
    }
    found.isFinished =
        analysis.front().plies == 1 || std::ranges::all_of(analysis, [](const MoveValue& move) {
            return move.plies || move.value == Value::Draw;
        });
    return found;
}

} // namespace

Result<Examination> examine(Team& team, const Game& game, int lines, const Limits& limits,
                            const ExaminationProgress& progress) {
    lines = std::max(lines, 1);
    if (!game.isOver() && suitsPatterns(team.lead(), game)) {
        return examineByPatterns(team, game, lines, limits, progress);
    }
    Examination latest;
    std::atomic_bool isFinished = false;
    Limits untilFinished = limits;
    untilFinished.shouldStop = [&] {
        return isFinished || (limits.shouldStop && limits.shouldStop());
    };
    const auto analysis = analyse(team, game, untilFinished, [&](const Analysis& now) {
        const Examination before = std::exchange(latest, firstOf(now, lines));
        isFinished = latest.isFinished;
        if (progress && latest != before) {
            progress(latest);
        }
    });
    return analysis ? Result<Examination>{firstOf(*analysis, lines)}
                    : std::unexpected(analysis.error());
}

} // namespace gato::engine
