#pragma once

#include "engine/score.h"

#include <gato/engine.h>

#include <optional>
#include <vector>

namespace gato::engine {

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

    static Finding of(Cell move, int score) {
        if (!isDecided(score)) {
            return {move};
        }
        return {move, isWin(score) ? Value::Win : Value::Loss, pliesOf(score)};
    }
};

} // namespace gato::engine
