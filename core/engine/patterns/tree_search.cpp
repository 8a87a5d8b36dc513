#include "engine/patterns/tree_search.h"

#include "engine/patterns/fours.h"
#include "engine/patterns/selectivity.h"
#include "engine/patterns/tactics.h"

#include <algorithm>

namespace gato::engine {

using namespace selectivity;

TreeSearch::TreeSearch(Board& board, Transpositions& known, Budget& budget,
                       std::optional<Trial> trial)
    : board_(board), network_(board), known_(known), budget_(budget), trial_(trial),
      movesAt_(board.emptyCount() + 1) {}

Spots TreeSearch::spotsToTry() const {
    return isOnTrial() && isCalm(board_) ? board_.empty() : sensibleMoves(board_);
}

// Most defences change nothing, and fall to the same move as the one before.
int TreeSearch::guidedMove(int ply) const {
    if (const int move = trial_->guide.find(board_.key()).move; move != noSpot) {
        return move;
    }
    const int move = history_.killerAt(ply);
    return move != noSpot && spotsToTry().contains(move) && !board_.isFoul(board_.mover(), move)
               ? move
               : noSpot;
}

int TreeSearch::tryMove(int move, const Node& node, int cost, int place, int gap) {
    const auto scoreAt = [&](int depth, int beta) {
        return -search({depth, node.ply + 1, -beta, -node.alpha});
    };
    const int depth = node.depth - cost;
    const bool isReduced = !isOnTrial();
    board_.play(move);
    int score = 0;
    if (place > 0) {
        const int reduction =
            isReduced ? reductionOf(node.depth, place, gap, node.isPrincipal()) : 0;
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

int TreeSearch::search(const Node& node) {
    if (!budget_.spend(board_.cost())) {
        return 0;
    }
    if (const auto result = plainResult(board_, node.ply)) {
        return *result;
    }
    if (board_.has(board_.waiter(), Threat::Five)) {
        return tryMove(board_.find(board_.waiter(), Threat::Five), node, 0);
    }
    if (const int soonest = winIn(node.ply + shortestCombination(board_)); node.alpha >= soonest) {
        return soonest;
    }
    if (board_.has(board_.mover(), Threat::DoubleThree) && !canMakeFour(board_, board_.waiter())) {
        return winIn(node.ply + 5); // One mark cannot stop two threes.
    }
    return node.depth > 0 ? searchInterior(node) : horizon(network_.estimate(), node);
}

int TreeSearch::horizon(int standing, const Node& node) {
    const int win = standing < node.beta ? winByFours(board_, node.ply, budget_) : 0;
    return isWin(win) ? win : standing;
}

int TreeSearch::searchInterior(Node node) {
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
        if (standing - doubt >= node.beta || standing + surelyBelow.at(node.depth) <= node.alpha) {
            return horizon(standing, node);
        }
    }
    const int knownMove = entry.move == noSpot && trial_ ? guidedMove(node.ply) : entry.move;
    if (knownMove == noSpot && node.depth >= deepNode) {
        node.depth -= unknownNodeCost;
    }

    const auto [move, score] = searchMoves(node, knownMove, isPressed ? answerCost : onePly);
    if (score >= node.beta) {
        history_.noteRefutation(move, board_.mover(), node.ply, board_.recentMove(0));
    }
    if (!budget_.isSpent()) {
        known_.store(board_.key(), seenFrom(node.ply, score), score > node.alpha ? move : noSpot,
                     node.depth, Transpositions::boundOf(score, node.alpha, node.beta));
    }
    return score;
}

Scored TreeSearch::searchMoves(Node node, int knownMove, int cost) {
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

    Spots spots = spotsToTry();
    if (knownMove != noSpot) {
        spots.remove(knownMove);
    }
    auto& moves = movesAt_[node.ply];
    network_.listByAppeal(spots, moves);
    history_.addTo(moves, board_.mover(), node.ply, board_.recentMove(0));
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

} // namespace gato::engine
