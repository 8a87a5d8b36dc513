#pragma once

#include "engine/score.h"

#include <gato/engine.h>

#include <cstdlib>
#include <optional>
#include <vector>

namespace gato::engine {

/// The same result, for the other of two players.
constexpr Value opposite(Value value) {
    if (value == Value::Win || value == Value::Loss) {
        return value == Value::Win ? Value::Loss : Value::Win;
    }
    return value;
}

/// A move, and what a search found out about it.
struct Finding {
    Cell move;
    /// A win is the move's own; a draw or a loss also says that no other move does better.
    Value value = Value::Unknown;
    std::optional<int> plies = std::nullopt;
    /// For a win, the mover's marks on the way there, where known.
    std::vector<Cell> way = {};
    /// The value comes from a search that skipped moves, and is only very likely.
    bool isGuess = false;
    /// How the mover seems to stand, from -1 to 1.
    double estimate = 0;

    /// `clearLead` is the score of that search which stands for an estimate of one half.
    static Finding of(Cell move, int score, int clearLead) {
        Finding finding{.move = move, .estimate = 1.0 * score / (std::abs(score) + clearLead)};
        if (isDecided(score)) {
            finding.value = isWin(score) ? Value::Win : Value::Loss;
            finding.plies = pliesOf(score);
        }
        return finding;
    }

    [[nodiscard]] bool isProven() const { return value != Value::Unknown && !isGuess; }
};

} // namespace gato::engine
