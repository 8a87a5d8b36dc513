// Scores order results for the player to move: a sooner win is more, and a sooner loss less. A win
// scores 1 if it comes at the winner's last chance, and one more for each turn sooner. A draw
// scores 0, and a loss the negative of the other's win. No score changes as moves are played.
#pragma once

#include "engine/marks.h"

#include <gato/engine.h>

#include <cstdlib>

namespace gato::solver {

using engine::freeCells;

/// The score of a win after @p plies more moves, with @p free cells left now; 0 if they run out.
constexpr int winScore(int free, int plies) {
    return plies > free ? 0 : (free - plies) / 2 + 1;
}

/// The score of @p solution for @p game. Without a distance, it is that of the latest win or loss.
inline int scoreOf(const Game& game, const Solution& solution) {
    if (solution.value == Value::Draw) {
        return 0;
    }
    const int size = solution.plies ? winScore(freeCells(game), *solution.plies) : 1;
    return solution.value == Value::Win ? size : -size;
}

/// The moves to the end of a game that the player to move wins or loses with @p score.
inline int pliesOf(const Game& game, int score) {
    const int latest = freeCells(game) - 2 * (std::abs(score) - 1);
    const bool endsOnOwnMove = (score > 0) != game.rules().misere();
    return (latest % 2 == 1) == endsOnOwnMove ? latest : latest - 1;
}

/// The score of a finished game for the player who moved last.
inline int finalScore(const Game& game) {
    const int size = game.winner() ? winScore(freeCells(game), 0) : 0;
    return game.rules().misere() ? -size : size;
}

} // namespace gato::solver
