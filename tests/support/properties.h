#pragma once

#include <gato/gato.h>

// Under libc++, RapidCheck needs this and does not include it.
#include <exception>

#include <rapidcheck.h>

// Generators for property tests. Call them inside rc::check, which shrinks what they return.
namespace gato::test {

inline int anyBetween(int low, int high) {
    return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}

/// Playable rules on a board of at most `maxSide` a side.
inline Rules anyRules(int maxSide, int maxPlayers = Rules::maxPlayers) {
    for (;;) {
        const int players = anyBetween(0, 1) == 0 ? 2 : anyBetween(2, maxPlayers);
        const auto rules = Rules::make({.width = anyBetween(1, maxSide),
                                        .height = anyBetween(2, maxSide),
                                        .k = anyBetween(2, 6),
                                        .players = players,
                                        .gravity = anyBetween(0, 1) == 1,
                                        .misere = players == 2 && anyBetween(0, 2) == 1,
                                        .exact = anyBetween(0, 2) == 1});
        if (rules) {
            return *rules;
        }
    }
}

inline Cell anyLegalMove(const Game& game) {
    const auto legal = game.legalMoves();
    return legal[anyBetween(0, static_cast<int>(legal.size()) - 1)];
}

/// A game under `rules`, at any point from its start to its end.
inline Game anyGame(const Rules& rules) {
    Game game = Game::start(rules, markAt(anyBetween(0, rules.players() - 1))).value();
    for (int left = anyBetween(0, rules.cellCount()); left > 0 && !game.isOver(); --left) {
        game.play(anyLegalMove(game)).value();
    }
    return game;
}

} // namespace gato::test
