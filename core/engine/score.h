#pragma once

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

} // namespace gato::engine
