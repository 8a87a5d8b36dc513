#pragma once

#include <gato/game.h>

// Making a position by hand. Every step is a game that could be played.
namespace gato {

/// The marks of `game` as a set-up, with the same player to move. A finished game is taken as it
/// was before its last move.
Game asSetup(Game game);

/// The set-up `position` after `cell` is pressed with `mark` in hand: a mark that is there goes,
/// and otherwise `mark` is placed. With gravity, marks land on their column and leave from its top.
/// Whoever the counts point to is then to move, and if they point to nobody, the same as before.
Result<Game> afterPressing(const Game& position, Cell cell, Mark mark);

} // namespace gato
