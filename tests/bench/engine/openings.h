#pragma once

#include "engine/dice.h"

#include <gato/game.h>

namespace gato::bench {

/// A game after `moves` random moves in a square of `side` cells, which lies within `drift` cells
/// of the board's centre.
inline Game randomOpening(const Rules& rules, int moves, int side, int drift, engine::Dice& dice) {
    const auto cornerOf = [&](int length) {
        return (length - side) / 2 - drift + dice.below(2 * drift + 1);
    };
    const Cell corner{cornerOf(rules.width()), cornerOf(rules.height())};
    Game game{rules};
    while (std::ssize(game.moves()) < moves) {
        const Cell cell{corner.column + dice.below(side), corner.row + dice.below(side)};
        if (game.check(cell)) {
            game.play(cell).value();
        }
    }
    return game;
}

} // namespace gato::bench
