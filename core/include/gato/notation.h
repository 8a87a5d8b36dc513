/// @file
/// Moves as people write them.
#pragma once

#include <gato/game.h>

#include <cstddef>
#include <expected>
#include <optional>
#include <string>
#include <string_view>

namespace gato {

/// The name of @p cell, such as `b2`: its column's letter, and its row counted from the bottom.
/// @pre The cell is on some board.
[[nodiscard]] std::string nameOf(Cell cell);

/// The mark whose letter is @p text, in either case.
[[nodiscard]] std::optional<Mark> parseMark(std::string_view text);

/// The cell that @p text names in @p game; the cell may be taken.
///
/// A cell is `b2`, or its number in reading order from 1. With gravity, a bare number or letter is
/// a column, and names the cell where a mark would land. Letter case does not matter, nor does
/// white space round the letter and the number.
[[nodiscard]] Result<Cell> parseMove(const Game& game, std::string_view text);

/// The marks of a board written as @p rows, for Game::setUp(), such as "XO./.X./O.X".
///
/// Rows run from the top, and are split by `/` or line ends. An empty cell is a dot. Letter case,
/// spaces and empty rows do not matter.
[[nodiscard]] Result<Setup> parseSetup(const Rules& rules, std::string_view rows);

/// The move at which a list of moves went wrong.
struct BadMove {
    std::size_t index = 0;         ///< Its place in the list, from 0.
    std::string text;              ///< The move as it was written.
    Error error = Error::NotAMove; ///< Why it was refused.
};

/// The game after every move of @p list.
///
/// Moves are split by white space, commas or semicolons. With gravity and at most nine columns,
/// each digit of a number is a move: `4453` is four.
[[nodiscard]] std::expected<Game, BadMove> playMoves(Game game, std::string_view list);

} // namespace gato
