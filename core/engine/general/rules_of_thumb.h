#pragma once

#include "engine/dice.h"
#include "engine/general/position.h"
#include "engine/score.h"

#include <vector>

// Choosing by looking at the board, and not ahead.
namespace gato::engine {

/// The earliest threat, if the players who move before the threats fall due are too few for them.
[[nodiscard]] int urgentBlock(const Position& position);

/// A beginner: takes a win, is busy with its own line, and now and then overlooks a threat.
[[nodiscard]] int beginnerMove(const Position& position, Dice& dice);

/// Never misses a win or a block in one move, and otherwise plays where most lines cross.
[[nodiscard]] int carefulMove(const Position& position, Dice& dice);

/// The move that needs no thought: a win, a block that cannot wait, the only one that does not
/// end the game with a loss, or any where the block is forbidden. Position::none if there is a real
/// choice.
[[nodiscard]] int forcedMove(const Position& position);

/// The legal moves that make no line, the better-looking ones more often first.
[[nodiscard]] std::vector<Scored> movesInVariedOrder(const Position& position, Dice& dice);

} // namespace gato::engine
