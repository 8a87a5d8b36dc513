#pragma once

#include "engine/dice.h"
#include "engine/patterns/deepening.h"
#include "engine/patterns/tactics.h"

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

/// The score of the player to move, by a search of so many nodes. A game with a four counts as won.
inline int leadIn(const Game& game, std::uint64_t nodes, engine::Dice& dice) {
    using namespace engine;
    Board board{game};
    if (board.has(0, Threat::Five) || board.has(1, Threat::Five)) {
        return winScore;
    }
    Transpositions known{Limits{}.memory};
    return searchPatterns(board, known, Budget{{.nodes = nodes}}, dice).score;
}

} // namespace gato::bench
