#pragma once

#include <gato/game.h>

#include <algorithm>
#include <cstddef>
#include <tuple>

// The positions that a game has been through.
namespace gato {

/// `game` as it stood after its first `moves` moves, and before any forfeit.
inline Game positionAfter(Game game, std::size_t moves) {
    game.reopen();
    while (game.moves().size() > moves && game.undo()) {
    }
    return game;
}

/// The game that starts as `game` does and has the legal `moves`, with nothing to redo.
inline Game replayed(const Game& game, const std::vector<Cell>& moves) {
    Game fresh = game.restarted();
    for (const Cell move : moves) {
        fresh.play(move).value();
    }
    return fresh;
}

/// The marks of `game` as a set-up, with the same player to move. A finished game is taken as it
/// was before its last move.
inline Game asSetup(Game game) {
    game.reopen();
    if (game.isOver()) {
        std::ignore = game.undo();
    }
    Setup marks = game.setup();
    for (const Cell cell : game.moves()) {
        marks.push_back({cell, *game.at(cell)});
    }
    return Game::setUp(game.rules(), marks, game.moverOf(game.moves().size())).value();
}

/// The moves of `game`, and after them those that redo() would play.
inline std::vector<Cell> wholeLineOf(const Game& game) {
    std::vector<Cell> line = game.moves();
    line.insert(line.end(), game.undone().rbegin(), game.undone().rend());
    return line;
}

/// How many moves both games begin with.
inline std::size_t movesInCommon(const Game& a, const Game& b) {
    return std::ranges::mismatch(a.moves(), b.moves()).in1 - a.moves().begin();
}

/// Whether `game` has been through `earlier`, or is it.
inline bool passesThrough(const Game& game, const Game& earlier) {
    return positionAfter(game, earlier.moves().size()) == earlier;
}

/// Whether `game` is `earlier` with one more move.
inline bool isOneMoveOn(const Game& game, const Game& earlier) {
    return game.moves().size() == earlier.moves().size() + 1 && passesThrough(game, earlier);
}

} // namespace gato
