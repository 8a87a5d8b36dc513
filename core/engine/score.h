#pragma once

#include <cstddef>
#include <utility>
#include <vector>

// A score is for the player to move: an estimate near zero, or a win or loss with its distance.
namespace gato::engine {

constexpr int infiniteScore = 31000;
constexpr int winScore = 30000;
/// Beyond this, a score is a win; no game is long enough to bring one down to it.
constexpr int maxEstimate = 28000;

/// The score of a win, and of a loss, that ends the game `plies` moves from the root.
constexpr int winIn(int plies) {
    return winScore - plies;
}
constexpr int lossIn(int plies) {
    return plies - winScore;
}

constexpr bool isWin(int score) {
    return score > maxEstimate;
}
constexpr bool isLoss(int score) {
    return score < -maxEstimate;
}
constexpr bool isDecided(int score) {
    return isWin(score) || isLoss(score);
}

/// @pre isDecided(score)
constexpr int pliesOf(int score) {
    return winScore - (score < 0 ? -score : score);
}

/// The same score, as seen from a root that lies `plies` moves further on.
constexpr int seenFrom(int plies, int score) {
    if (!isDecided(score)) {
        return score;
    }
    return score > 0 ? score + plies : score - plies;
}

/// A move of some search, with what that search thinks of it.
struct Scored {
    int move = -1;
    int score = 0;
};

/// Brings the best of `moves` from `index` on to `index`, and returns its move. Most nodes end
/// after a move or two, so this is quicker than sorting.
inline int takeNext(std::vector<Scored>& moves, std::size_t index) {
    std::size_t best = index;
    int bestScore = moves[index].score;
    for (std::size_t other = index + 1; other < moves.size(); ++other) {
        if (moves[other].score > bestScore) {
            best = other;
            bestScore = moves[other].score;
        }
    }
    std::swap(moves[index], moves[best]);
    return moves[index].move;
}

} // namespace gato::engine
