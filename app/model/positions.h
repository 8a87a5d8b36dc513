#pragma once

#include <gato/game.h>

#include <cstddef>

// The positions that a game has been through.
namespace gato {

/// `game` as it stood after its first `moves` moves.
inline Game positionAfter(Game game, std::size_t moves) {
    while (game.moves().size() > moves && game.undo()) {
    }
    return game;
}

/// Whether `game` is `earlier` with one more move.
inline bool isOneMoveOn(const Game& game, const Game& earlier) {
    return game.moves().size() == earlier.moves().size() + 1 &&
           positionAfter(game, earlier.moves().size()) == earlier;
}

} // namespace gato
