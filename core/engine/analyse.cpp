// Every move gets a small attempt, then each that is still open a larger one, and so on. So quick
// proofs come first, and the tables keep what each attempt had found.
#include "engine/endings.h"
#include "engine/general/candidates.h"
#include "engine/questions.h"
#include "engine/scoresheet.h"

#include <algorithm>

namespace gato::engine {
namespace {

/// The nodes of the first attempt. Each has four times those of the one before, up to the last.
constexpr std::uint64_t firstAttemptNodes = 256;
constexpr int lastGrowingRound = 20;
/// Of the solver and the estimate, the one less likely to tell gets this many times fewer.
constexpr std::uint64_t lesserShare = 32;
/// A line is mostly read from the tables; this much may go into filling its gaps.
constexpr std::uint64_t lineNodes = 20'000;

std::vector<Cell> likeliestFirst(const Game& game, Coverage coverage) {
    auto moves = game.legalMoves();
    if (coverage.thumb) {
        const Position position{game};
        std::ranges::stable_sort(moves, std::greater{}, [&](Cell move) {
            return appealOf(position, game.rules().indexOf(move));
        });
    }
    return moves;
}

class Analyst {
public:
    Analyst(const Game& game, Coverage coverage, std::uint64_t seed,
            const AnalysisProgress& progress)
        : game_(game), coverage_(coverage), seed_(seed),
          sheet_(likeliestFirst(game, coverage), progress) {}

    /// Notes what takes no search: the moves that end the game, and what the book has.
    void noteWhatIsKnown(Planner& planner, Budget budget) {
        for (const Cell move : game_.legalMoves()) {
            const Game next = after(game_, move);
            if (next.isOver()) {
                sheet_.record({.move = move,
                               .value = resultFor(next, *game_.turn()),
                               .plies = next.winner() ? std::optional{1} : std::nullopt,
                               .line = {move}});
            } else if (const auto reply = lookUp(planner, next)) {
                noteReply(planner, move, *reply, budget.rest());
            }
        }
        if (const auto best = lookUp(planner, game_)) {
            sheet_.record(
                {.move = *best->move,
                 .value = best->value,
                 .plies = best->plies,
                 .line = planner.solver().bestPlay(game_, *best, budget.atMost(lineNodes))});
        }
    }

    void work(Planner& planner, Budget budget) {
        // An attempt counts as a node, so that even those that search none come to an end.
        while (budget.hasMore() && budget.spend()) {
            const auto attempt = sheet_.begin();
            if (!attempt) {
                return;
            }
            make(planner, *attempt, budget.until(*attempt->isSettled));
            sheet_.end(*attempt);
        }
    }

    [[nodiscard]] Analysis result() const { return sheet_.bestFirst(); }

private:
    [[nodiscard]] std::optional<Solution> lookUp(Planner& planner, const Game& game) const {
        return coverage_.solver ? planner.solver().lookUp(game) : std::nullopt;
    }

    void make(Planner& planner, const Scoresheet::Attempt& attempt, Budget budget) {
        const Game next = after(game_, attempt.move);
        const auto nodes = firstAttemptNodes << 2 * std::min(attempt.round, lastGrowingRound);
        const bool maySolve = planner.maySolve(next);
        if (coverage_.solver) {
            const Solution reply =
                planner.solver().solve(next, budget.atMost(maySolve ? nodes : nodes / lesserShare));
            if (reply.value != Value::Unknown) {
                noteReply(planner, attempt.move, reply, budget.rest());
                return;
            }
        }
        if (!attempt.hasValue) {
            Dice dice{seed_ ^ next.hash()};
            const Finding reply =
                planner.estimate(next, budget.atMost(maySolve ? nodes / lesserShare : nodes), dice);
            // An estimate that was cut short is worth less than the one before it.
            if (reply.isProven() || attempt.round == 0 || budget.hasMore()) {
                noteEstimate(attempt.move, reply);
            }
        }
    }

    void noteReply(Planner& planner, Cell move, const Solution& reply, Budget budget) {
        auto line = planner.solver().bestPlay(after(game_, move), reply, budget.atMost(lineNodes));
        line.insert(line.begin(), move);
        sheet_.record({.move = move,
                       .value = opposite(reply.value),
                       .plies = reply.plies ? std::optional{*reply.plies + 1} : std::nullopt,
                       .line = std::move(line)});
    }

    /// A win that these searches prove need not be the shortest, so its distance is left out.
    void noteEstimate(Cell move, const Finding& reply) {
        MoveValue value{.move = move, .line = {move, reply.move}};
        if (reply.isProven()) {
            value.value = opposite(reply.value);
        } else {
            value.estimate = 0 - reply.estimate;
        }
        sheet_.record(value);
    }

    const Game& game_;
    Coverage coverage_;
    std::uint64_t seed_;
    Scoresheet sheet_;
};

} // namespace

Result<Analysis> analyse(Team& team, const Game& game, const Limits& limits,
                         const AnalysisProgress& progress) {
    if (game.rules().players() != 2) {
        return std::unexpected(Error::NeedsTwoPlayers);
    }
    if (game.isOver()) {
        return std::unexpected(Error::GameOver);
    }
    Budget budget{limits, timeForAnAnalysis};
    Analyst analyst{game, team.terms().coverage, seedOf(limits), progress};
    analyst.noteWhatIsKnown(team.lead(), budget.rest());
    team.run(budget.rest(),
             [&](Planner& planner, Budget own) { analyst.work(planner, own.rest()); });
    return analyst.result();
}

} // namespace gato::engine
