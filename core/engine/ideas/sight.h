#pragma once

#include <gato/idea.h>

#include <optional>

// What can be seen on the board without a search.
namespace gato::engine {

/// Whether forks and runs decide games under `rules`: a line wins, and one player must stop it.
[[nodiscard]] bool hasTactics(const Rules& rules);

/// The cells that can be played now, on which `mark` would make a line.
[[nodiscard]] std::vector<Cell> winningCells(const Game& game, Mark mark);
/// The marks of the lines that `mark` would make on `cells`, in order.
[[nodiscard]] std::vector<Cell> marksBehind(const Game& game, const std::vector<Cell>& cells,
                                            Mark mark);
/// The marks of the line that `move` takes from another player, the earliest to move first.
[[nodiscard]] Line blockedLine(const Game& game, Cell move);

/// False for most cells of a large board, and quick: whether `move` might make a threat.
[[nodiscard]] bool mayThreaten(const Game& game, Cell move);
/// The fork, stack or foul trap that the last move made, if the player to move can't win first.
/// @pre hasTactics()
[[nodiscard]] std::optional<Idea> blowIn(const Game& game);
/// The moves that make one of those.
[[nodiscard]] std::vector<Cell> forkingMoves(Game game);
/// In gomoku, the marks of each open three that the last move made.
[[nodiscard]] std::vector<Line> threesIn(const Game& game);

[[nodiscard]] Mark lastMover(const Game& game);
/// The same marks, with the next player to move. There must be some: only X opens at renju.
[[nodiscard]] Game passed(const Game& game);

} // namespace gato::engine
