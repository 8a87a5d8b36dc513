#include "engine/patterns/deepening.h"

#include "engine/patterns/fours.h"
#include "engine/patterns/history.h"
#include "engine/patterns/network.h"
#include "engine/patterns/selectivity.h"
#include "engine/patterns/tactics.h"

#include <algorithm>

namespace gato::engine {
namespace {

using namespace selectivity;

constexpr int maxDepth = 60 * onePly;

/// What is asked of one position: its score to this depth, if it lies between alpha and beta.
struct Node {
    int depth;
    int ply;
    int alpha;
    int beta;

    [[nodiscard]] bool isPrincipal() const { return beta - alpha > 1; }
};

class Deepening {
public:
    Deepening(Board& board, Transpositions& known, Budget& budget)
        : board_(board), network_(board), known_(known), budget_(budget),
          movesAt_(board.emptyCount() + 1) {}

    Scored run(Dice& dice) {
        if (board_.has(board_.mover(), Threat::Unstoppable)) {
            return {board_.find(board_.mover(), Threat::Unstoppable), winIn(3)};
        }
        auto& moves = movesAt_.front();
        network_.listByAppeal(sensibleMoves(board_), moves);
        if (moves.empty()) { // Nothing stops every threat.
            return {board_.find(board_.waiter(), Threat::Unstoppable), lossIn(4)};
        }
        dice.shuffle(moves);
        std::ranges::stable_sort(moves, std::greater{}, &Scored::score);
        int score = 0;
        for (int depth = onePly; depth <= maxDepth; depth += onePly) {
            score = aspire(depth, score);
            if (budget_.isSpent() || isDecided(score) || moves.size() == 1) {
                break;
            }
        }
        return {moves.front().move, score};
    }

private:
    /// Searches the root in a window round the last `score`, which widens until it holds the new
    /// one.
    int aspire(int depth, int score) {
        for (int margin = depth < deepNode ? infiniteScore : aspiration;; margin *= 3) {
            margin = isDecided(score) ? 2 * infiniteScore : margin;
            const Node root{depth, 0, std::max(score - margin, -infiniteScore),
                            std::min(score + margin, infiniteScore)};
            const int found = searchRoot(root);
            if (budget_.isSpent()) {
                return score;
            }
            score = found;
            if (score > root.alpha && score < root.beta) {
                return score;
            }
        }
    }

    /// Keeps the best move so far at the front.
    int searchRoot(Node node) {
        auto& moves = movesAt_.front();
        const int topAppeal = std::ranges::max(moves, {}, &Scored::score).score;
        int best = -infiniteScore;
        for (auto move = moves.begin(); move != moves.end() && best < node.beta; ++move) {
            const auto place = static_cast<int>(move - moves.begin());
            const int score = tryMove(move->move, node, onePly, place, topAppeal - move->score);
            if (budget_.isSpent()) {
                break;
            }
            best = std::max(best, score);
            if (score > node.alpha) {
                node.alpha = score;
                std::rotate(moves.begin(), move, move + 1);
            }
        }
        return best;
    }

    /// A move after the first gets a full search only if cheaper ones show that it beats alpha.
    int tryMove(int move, const Node& node, int cost, int place = 0, int gap = 0) {
        const auto scoreAt = [&](int depth, int beta) {
            return -search({depth, node.ply + 1, -beta, -node.alpha});
        };
        const int depth = node.depth - cost;
        board_.play(move);
        int score = 0;
        if (place > 0) {
            const int reduction = reductionOf(node.depth, place, gap, node.isPrincipal());
            score = scoreAt(depth - reduction, node.alpha + 1);
            if (reduction > 0 && score > node.alpha) {
                score = scoreAt(depth, node.alpha + 1);
            }
        }
        if (place == 0 || (score > node.alpha && score < node.beta)) {
            score = scoreAt(depth, node.beta);
        }
        board_.undo();
        return score;
    }

    int search(const Node& node) {
        if (!budget_.spend()) {
            return 0;
        }
        if (const auto result = plainResult(board_, node.ply)) {
            return *result;
        }
        if (board_.has(board_.waiter(), Threat::Five)) {
            return tryMove(board_.find(board_.waiter(), Threat::Five), node, 0);
        }
        // One mark cannot stop two threes, and no win but a plain one is sooner.
        const int soonestWin = winIn(node.ply + 5);
        if (node.alpha >= soonestWin || (board_.has(board_.mover(), Threat::DoubleThree) &&
                                         !canMakeFour(board_, board_.waiter()))) {
            return soonestWin;
        }
        return node.depth > 0 ? searchInterior(node) : horizon(network_.estimate(), node);
    }

    int horizon(int standing, const Node& node) {
        const int win = standing < node.beta ? winByFours(board_, node.ply, budget_) : 0;
        return isWin(win) ? win : standing;
    }

    int searchInterior(Node node) {
        const auto entry = known_.find(board_.key());
        const int knownScore = seenFrom(-node.ply, entry.score);
        if ((isDecided(knownScore) || (!node.isPrincipal() && entry.depth >= node.depth)) &&
            entry.settles(knownScore, node.alpha, node.beta)) {
            return knownScore;
        }
        const bool isPressed = board_.has(board_.waiter(), Threat::Unstoppable);
        if (!node.isPrincipal() && !isDecided(node.beta)) {
            int standing = network_.estimate();
            if (!isDecided(knownScore) && entry.settles(knownScore, standing, standing)) {
                standing = knownScore;
            }
            const int doubt = surelyAbove.at(node.depth) + (isPressed ? doubtUnderThreat : 0);
            if (standing - doubt >= node.beta ||
                standing + surelyBelow.at(node.depth) <= node.alpha) {
                return horizon(standing, node);
            }
        }
        if (entry.move == noSpot && node.depth >= deepNode) {
            node.depth -= unknownNodeCost;
        }

        const auto [move, score] = searchMoves(node, entry.move, isPressed ? answerCost : onePly);
        if (!budget_.isSpent()) {
            known_.store(board_.key(), seenFrom(node.ply, score),
                         score > node.alpha ? move : noSpot, node.depth,
                         Transpositions::boundOf(score, node.alpha, node.beta));
        }
        return score;
    }

    Scored searchMoves(Node node, int knownMove, int cost) {
        // Every move that is not listed loses to an open four.
        Scored best{noSpot, lossIn(node.ply + 4)};
        int place = 0;
        const auto refutes = [&](int move, int gap) {
            if (const int score = tryMove(move, node, cost, place++, gap); score > best.score) {
                best = {move, score};
                node.alpha = std::max(node.alpha, score);
            }
            return best.score >= node.beta || budget_.isSpent();
        };
        if (best.score >= node.beta || (knownMove != noSpot && refutes(knownMove, 0))) {
            return best;
        }

        Spots spots = sensibleMoves(board_);
        if (knownMove != noSpot) {
            spots.remove(knownMove);
        }
        auto& moves = movesAt_[node.ply];
        network_.listByAppeal(spots, moves);
        history_.addTo(moves, board_.mover());
        for (std::size_t next = 0; next < moves.size(); ++next) {
            const bool mayPrune = !isLoss(best.score);
            if (mayPrune && place >= halfMovesTried.at(node.depth) / 2) {
                break;
            }
            const int move = takeNext(moves, next);
            const int gap = moves.front().score - moves[next].score;
            if (mayPrune && gap > appealGap.at(node.depth)) {
                break;
            }
            if (refutes(move, gap)) {
                history_.learn(std::span{moves}.first(next + 1), board_.mover(), node.depth);
                break;
            }
        }
        return best;
    }

    Board& board_;
    Network network_;
    Transpositions& known_;
    History history_;
    Budget& budget_;
    std::vector<std::vector<Scored>> movesAt_;
};

} // namespace

Scored searchPatterns(Board& board, Transpositions& known, Budget budget, Dice& dice) {
    return Deepening{board, known, budget}.run(dice);
}

} // namespace gato::engine
