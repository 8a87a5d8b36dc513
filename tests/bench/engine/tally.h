#pragma once

#include <gato/game.h>

#include <string>

namespace gato::bench {

/// One player's results.
struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    void add(const Game& game, Mark own) {
        ++(!game.winner() ? draws : game.winner() == own ? wins : losses);
    }

    /// The score, in which a draw counts half.
    [[nodiscard]] int percent() const {
        return (100 * wins + 50 * draws) / (wins + draws + losses);
    }

    [[nodiscard]] std::string text() const {
        return std::to_string(wins) + " won, " + std::to_string(draws) + " drawn, " +
               std::to_string(losses) + " lost, " + std::to_string(percent()) + "%";
    }
};

} // namespace gato::bench
