#pragma once

#include "engine/dice.h"
#include "engine/endings.h"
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
    if (board.has(0, engine::Threat::Five) || board.has(1, engine::Threat::Five)) {
        return winScore;
    }
    Transpositions known{Limits{}.memory};
    return searchPatterns(board, known, Budget{{.nodes = nodes}}, dice).score;
}

/// An unfinished game that goes on from `start` at random, in which no line can be made at once.
inline Game randomGame(const Game& start, int moves, engine::Dice& dice) {
    for (;;) {
        Game game = start;
        while (std::ssize(game.moves()) < moves && !game.isOver()) {
            game.play(dice.pick(game.legalMoves())).value();
        }
        if (!game.isOver() && !engine::winningMove(game)) {
            return game;
        }
    }
}

/// A few random marks, after which a short search gives neither side more than about 65%.
inline Game fairOpening(const Rules& rules, engine::Dice& dice) {
    constexpr std::uint64_t nodes = 30'000;
    constexpr int largestLead = 160;
    for (;;) {
        Game game = randomOpening(rules, 3 + dice.below(4), 5, 4, dice);
        if (std::abs(leadIn(game, nodes, dice)) <= largestLead) {
            return game;
        }
    }
}

} // namespace gato::bench
