/// @file
/// Why the library refused something. A refused call changes nothing.
#pragma once

#include <expected>
#include <string_view>

namespace gato {

/// The cause of a refusal. Later versions may add values.
enum class Error {
    BadSize,         ///< A side of the board is not from 1 to 26.
    BadK,            ///< k is below 2 or longer than the board.
    BadPlayers,      ///< The number of players is not from 2 to 8.
    MisereNeedsTwo,  ///< Misère was asked for with more than two players.
    TooFewMoves,     ///< The board fills before anyone has had k moves.
    UnknownPreset,   ///< No preset has that name.
    BadStarter,      ///< The starter is not one of the game's players.
    NotAMove,        ///< The text is no cell, number or column.
    OffBoard,        ///< The cell or column is outside the board.
    Taken,           ///< The cell already holds a mark.
    ColumnFull,      ///< With gravity, the column has no room.
    Floating,        ///< With gravity, a mark would fall past that cell.
    GameOver,        ///< The game has ended.
    GameNotOver,     ///< A rematch was asked for before the end.
    NothingToUndo,   ///< No move has been made.
    NothingToRedo,   ///< No move has been taken back.
    NeedsTwoPlayers, ///< Only games of two players have an exact value.
    BadRows,         ///< The rows of a set-up do not have the board's size.
    BadMark,         ///< A set-up holds something that is no player's mark.
    LineInSetup,     ///< A set-up holds a finished line.
    NeedsStarter,    ///< Taking turns cannot give a set-up's counts, so they say nobody's turn.
    BadRenju,        ///< Renju was asked for with other rules than five in a row for two.
    Forbidden,       ///< Renju forbids X that move.
    OnlyForTwo,      ///< Only a game of two can be given up, or have clocks.
    BadEnding,       ///< A game can be forfeited only by resigning, on time, or by a foul.
    BadClock,        ///< The time or the increment is out of range.
    BadOpening,      ///< Swap2 was asked for where it cannot be played.
    MustChoose,      ///< In Swap2, a side has to be chosen before the next move.
    NoSuchChoice,    ///< Swap2 does not offer that choice now.
};

/// A value, or why there is none.
template <typename T>
using Result = std::expected<T, Error>;

/// One English sentence for logs and small programs. Its wording may change.
[[nodiscard]] std::string_view describe(Error error);

} // namespace gato
