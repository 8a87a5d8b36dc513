#include "engine/general/duel.h"

#include "engine/general/candidates.h"

#include <algorithm>

namespace gato::engine {
namespace {

/// How many moves are searched at the root and below it, unless they all lose.
constexpr std::size_t rootBreadth = 26;
constexpr std::size_t breadth = 10;
/// Estimates are blurred by less than this, so that games vary.
constexpr std::uint64_t blur = 24;

class Duel {
public:
    Duel(Position& position, Transpositions& known, Budget& budget, Dice& dice)
        : position_(position), known_(known), budget_(budget), salt_(dice.next()),
          candidatesAt_(position.emptyCount() + 1) {}

    Scored deepen(int maxDepth, Dice& dice) {
        std::vector<Scored> moves;
        listCandidates(position_, moves);
        dice.shuffle(moves);
        std::ranges::stable_sort(moves, std::greater{}, &Scored::score);
        Scored best{moves.front().move, 0};
        for (int depth = 1; depth <= std::min(maxDepth, position_.emptyCount()); ++depth) {
            searchRoot(moves, depth, best);
            if (budget_.isSpent() || isDecided(best.score)) {
                break;
            }
        }
        return best;
    }

private:
    void searchRoot(std::vector<Scored>& moves, int depth, Scored& best) {
        int alpha = -infiniteScore;
        for (std::size_t index = 0; index < moves.size(); ++index) {
            if (index >= rootBreadth && !isLoss(alpha)) {
                break;
            }
            const int score = tryMove(moves[index].move, depth - 1, 0, alpha, infiniteScore);
            if (budget_.isSpent()) {
                return;
            }
            if (score > alpha) {
                alpha = score;
                // A loss is not known until every move has been tried.
                best = {moves[index].move, isLoss(score) ? 0 : score};
                const auto place = moves.begin() + static_cast<std::ptrdiff_t>(index);
                std::rotate(moves.begin(), place, place + 1);
            }
        }
        best.score = alpha;
    }

    int tryMove(int move, int depth, int ply, int alpha, int beta) {
        position_.play(move);
        const int score = -search(depth, ply + 1, -beta, -alpha);
        position_.undo(move);
        return score;
    }

    int search(int depth, int ply, int alpha, int beta) {
        if (!budget_.spend() || position_.emptyCount() == 0) {
            return 0;
        }
        if (!position_.rules().misere()) {
            if (position_.threatsOf(position_.mover()).count > 0) {
                return winIn(ply + 1);
            }
            const auto threats = position_.threatsOf(position_.after(position_.mover()));
            if (threats.count > 1) {
                return lossIn(ply + 2);
            }
            if (threats.count == 1) { // A forced move costs no depth.
                return tryMove(threats.cell, depth, ply, alpha, beta);
            }
        }
        return depth > 0 ? searchMoves(depth, ply, alpha, beta) : estimate();
    }

    int searchMoves(int depth, int ply, int alpha, int beta) {
        const auto entry = known_.find(position_.key());
        if (const int score = seenFrom(-ply, entry.score);
            entry.depth >= depth && entry.settles(score, alpha, beta)) {
            return score;
        }
        auto& candidates = candidatesAt_[ply];
        listCandidates(position_, candidates);
        if (const auto known = std::ranges::find(candidates, entry.move, &Scored::move);
            known != candidates.end()) {
            known->score = std::numeric_limits<int>::max();
        }
        // In misère there may be no candidate, and the mover has to make a line.
        Scored best{Position::none, lossIn(ply + 1)};
        for (std::size_t index = 0; index < candidates.size() && best.score < beta; ++index) {
            if (index >= breadth && !isLoss(best.score)) {
                break;
            }
            const int move = takeNext(candidates, index);
            const int score = tryMove(move, depth - 1, ply, std::max(alpha, best.score), beta);
            if (budget_.isSpent()) {
                return 0;
            }
            if (score > best.score) {
                best = {move, score};
            }
        }
        known_.store(position_.key(), seenFrom(ply, best.score), best.move, depth,
                     Transpositions::boundOf(best.score, alpha, beta));
        return best.score;
    }

    [[nodiscard]] int estimate() const {
        const int mover = position_.mover();
        const int lead = position_.promise(mover) - position_.promise(position_.after(mover));
        const auto noise = static_cast<int>(scrambled(position_.key() ^ salt_) % blur);
        return std::clamp((position_.rules().misere() ? -lead : lead) + noise, -maxEstimate,
                          maxEstimate);
    }

    Position& position_;
    Transpositions& known_;
    Budget& budget_;
    std::uint64_t salt_;
    std::vector<std::vector<Scored>> candidatesAt_;
};

} // namespace

Scored searchDuel(Position& position, int maxDepth, Transpositions& known, Budget budget,
                  Dice& dice) {
    return Duel{position, known, budget, dice}.deepen(maxDepth, dice);
}

} // namespace gato::engine
