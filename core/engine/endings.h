// What happens within a move or two, found by asking Game alone, and so true under any rules.
#pragma once

#include <gato/engine.h>

#include <optional>

namespace gato::engine {

/// @pre The move is legal.
[[nodiscard]] Game after(Game game, Cell move);
/// The result of the finished `game` for `mark`.
[[nodiscard]] Value resultFor(const Game& game, Mark mark);
/// A move with which the player to move wins at once.
[[nodiscard]] std::optional<Cell> winningMove(Game game);
/// Whether the next player could answer the legal `move` by winning at once.
[[nodiscard]] bool allowsWin(const Game& game, Cell move);

} // namespace gato::engine
