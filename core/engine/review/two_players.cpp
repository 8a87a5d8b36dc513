#include "engine/endings.h"
#include "engine/general/rules_of_thumb.h"
#include "engine/review/outlooks.h"
#include "engine/review/review.h"

#include <algorithm>
#include <mutex>

namespace gato::engine {
namespace {

/// In percent of what is left: the first look at every position, then the second at those that the
/// solver may yet prove. The rest is for checking blame that has no proof.
constexpr int firstLookShare = 85;
constexpr int secondLookShare = 85;
/// A loss is plain if a search without the solver sees it within this many nodes.
constexpr std::uint64_t plainLossNodes = 20'000;

/// Values a game's positions from its end to its start, and then judges each move by them. Late
/// positions are quick to solve, and their proofs shorten the work on those before.
class TwoPlayerReviewer {
public:
    explicit TwoPlayerReviewer(Review& review)
        : review_(review), moves_(static_cast<int>(review.judgements.size())),
          outlooks_(review.game), nodesAt_(moves_ + 1) {}

    void run(Budget budget) {
        std::vector<int> plies;
        for (int ply = review_.game.isOver() ? moves_ - 1 : moves_; ply >= 0; --ply) {
            plies.push_back(ply);
        }
        assessEach(plies, budget.share(firstLookShare, 100));
        std::erase_if(plies, [&](int ply) {
            const Game game = review_.positionAt(ply);
            return !isOpen(game) || !review_.team.lead().maySolve(game);
        });
        assessEach(plies, budget.share(secondLookShare, 100));

        const std::vector<int> suspects = judgeAll(budget.isStopped());
        review_.team.runEach(static_cast<int>(suspects.size()), budget.rest(),
                             [&](Planner& planner, int index, Budget part) {
                                 checkBlame(planner, suspects[index], part.rest());
                             });
    }

private:
    static int plyOf(const Game& game) { return static_cast<int>(game.moves().size()); }
    [[nodiscard]] Cell moveAt(int ply) const { return review_.game.moves()[ply]; }

    void assessEach(const std::vector<int>& plies, Budget budget) {
        review_.team.runEach(static_cast<int>(plies.size()), budget.rest(),
                             [&](Planner& planner, int index, Budget part) {
                                 assess(planner, plies[index], part.rest());
                             });
    }

    void assess(Planner& planner, int ply, Budget budget) {
        const Game game = review_.positionAt(ply);
        if (ply < moves_ && wasForced(game)) {
            const std::scoped_lock lock{mutex_};
            outlooks_.learnThatNoneWasBetter(ply);
        }
        if (!isOpen(game)) {
            return;
        }
        Dice dice = review_.diceFor(game);
        const Finding finding = planner.assess(game, budget.rest(), dice);
        const std::scoped_lock lock{mutex_};
        // A second look may have had less time than the first.
        if (finding.isProven() || budget.nodes() >= nodesAt_[ply]) {
            nodesAt_[ply] = budget.nodes();
            outlooks_.learn(ply, finding);
        }
    }

    [[nodiscard]] bool wasForced(const Game& game) const {
        return review_.team.terms().coverage.thumb &&
               forcedMove(Position{game}) == game.rules().indexOf(moveAt(plyOf(game)));
    }

    /// Whether a search of `game` could still change a verdict.
    [[nodiscard]] bool isOpen(const Game& game) {
        const int ply = plyOf(game);
        const bool mayHaveMissedBlock = ply < moves_ && allowsWin(game, moveAt(ply));
        const std::scoped_lock lock{mutex_};
        if (const auto& finding = outlooks_.finding(ply); finding && finding->isProven()) {
            return false;
        }
        return ply == moves_ || !outlooks_.isSound(ply) || mayHaveMissedBlock;
    }

    /// @return The plies of the moves that lose, in positions not known to have been any better.
    std::vector<int> judgeAll(bool wasStopped) {
        std::vector<int> suspects;
        for (int ply = 0; ply < moves_; ++ply) {
            const Game game = review_.positionAt(ply);
            judgeWithoutBlame(game);
            noteWorth(ply);
            const auto fault = faultAt(ply);
            if (!fault || (wasStopped && !isProven(ply))) {
                continue;
            }
            if (fault == Verdict::ThrewDraw && !isProven(ply)) {
                suspects.push_back(ply);
            } else {
                blame(game, *fault);
            }
        }
        return suspects;
    }

    void noteWorth(int ply) {
        Judgement& judgement = review_.judgements[ply];
        const Outlook kept = outlooks_.after(ply);
        const auto& reply = outlooks_.finding(ply + 1);
        const auto& best = outlooks_.finding(ply);
        if (kept.isExact()) {
            judgement.value = kept.least;
        } else if (kept.expected == Value::Win || kept.expected == Value::Loss) {
            judgement.estimate = kept.expected == Value::Win ? 1 : -1;
        } else if (reply) {
            judgement.estimate = 0 - reply->estimate;
        } else if (best) {
            judgement.estimate = best->estimate;
        }
    }

    void judgeWithoutBlame(const Game& game) {
        const int ply = plyOf(game);
        Judgement& judgement = review_.judgements[ply];
        const auto& best = outlooks_.finding(ply);
        const auto win = winningMove(game);
        judgement.proven = outlooks_.isSound(ply);
        if (win && after(game, judgement.move).winner() != judgement.mark) {
            judgement.verdict = Verdict::MissedWin;
            judgement.better = review_.explain(game, {*win});
        } else if (best && allowsWin(game, judgement.move) && !allowsWin(game, best->move)) {
            judgement.verdict = Verdict::MissedBlock;
            judgement.better = review_.explain(game, *best);
        } else if (judgement.proven) {
            judgement.verdict = Verdict::Sound;
        }
    }

    [[nodiscard]] std::optional<Verdict> faultAt(int ply) const {
        const auto& best = outlooks_.finding(ply);
        if (outlooks_.isSound(ply) || !best || best->move == moveAt(ply)) {
            return std::nullopt;
        }
        const Value had = outlooks_.before(ply).expected;
        if (had == Value::Win) {
            return mayStillWin(ply) ? std::nullopt : std::optional{Verdict::ThrewWin};
        }
        const bool loses = outlooks_.after(ply).expected == Value::Loss;
        return loses && had != Value::Loss ? std::optional{Verdict::ThrewDraw} : std::nullopt;
    }

    /// A win that is there again on the player's next turn may never have gone.
    [[nodiscard]] bool mayStillWin(int ply) const {
        const Outlook kept = outlooks_.after(ply);
        if (kept.most != Value::Win || kept.expected != Value::Unknown) {
            return kept.expected == Value::Win;
        }
        return ply + 2 <= moves_ && outlooks_.before(ply + 2).expected == Value::Win;
    }

    /// Whether a better move is proven, and the move made is proven to be worth less.
    [[nodiscard]] bool isProven(int ply) const {
        const Finding& best = *outlooks_.finding(ply);
        const Value kept = outlooks_.after(ply).most;
        return best.isProven() && kept != Value::Win && kept != best.value;
    }

    void blame(const Game& game, Verdict fault) {
        const int ply = plyOf(game);
        Judgement& judgement = review_.judgements[ply];
        judgement.verdict = fault;
        judgement.better = review_.explain(game, *outlooks_.finding(ply));
        judgement.proven = isProven(ply);
    }

    /// The position may have been lost already, so the better move must stand a search of its own.
    /// Where the solver has a chance, it may also have proved a deep loss after the move and only
    /// lacked the time to prove one before it; there the loss must be plain, and the check whole.
    void checkBlame(Planner& planner, int ply, Budget budget) {
        const Game game = review_.positionAt(ply);
        const Finding& best = *outlooks_.finding(ply);
        Dice dice = review_.diceFor(game);
        const auto losesPlainly = [&] {
            const Game next = after(game, moveAt(ply));
            return next.isOver() ||
                   planner.estimate(next, budget.atMost(plainLossNodes), dice).value == Value::Win;
        };
        const auto betterHolds = [&] {
            const Game next = after(game, best.move);
            const auto nodes = std::max(plainLossNodes, nodesAt_[ply]);
            return next.isOver()
                       ? resultFor(next, *game.turn()) != Value::Loss
                       : planner.assess(next, budget.atMost(nodes), dice).value != Value::Win;
        };
        const bool stands = planner.maySolve(game)
                                ? losesPlainly() && betterHolds() && budget.hasMore()
                                : betterHolds() && !budget.isStopped();
        if (stands) {
            blame(game, Verdict::ThrewDraw);
        }
    }

    Review& review_;
    int moves_;
    std::mutex mutex_; ///< Guards what follows, while positions are being assessed.
    Outlooks outlooks_;
    std::vector<std::uint64_t> nodesAt_; ///< What each position's finding took.
};

} // namespace

void judgeTwoPlayers(Review& review, Budget budget) {
    TwoPlayerReviewer{review}.run(budget.rest());
}

} // namespace gato::engine
