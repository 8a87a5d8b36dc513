/// @file
/// The marks that players put on the board.
#pragma once

#include <cstdint>

/// The rules of k in a row, and a computer that plays by them.
namespace gato {

/// A player's mark. Turns go round in this order.
enum class Mark : std::uint8_t {
    X, ///< The first player.
    O, ///< The second player.
    A, ///< The third player.
    B, ///< The fourth player.
    C, ///< The fifth player.
    D, ///< The sixth player.
    E, ///< The seventh player.
    F, ///< The eighth player.
};

/// The place of @p mark in the order of play: 0 for X, up to 7 for F.
constexpr int indexOf(Mark mark) {
    return static_cast<int>(mark);
}

/// The mark at @p index in the order of play.
/// @pre 0 <= index < 8
constexpr Mark markAt(int index) {
    return static_cast<Mark>(index);
}

/// The capital letter that stands for @p mark.
constexpr char letterOf(Mark mark) {
    return "XOABCDEF"[indexOf(mark)];
}

} // namespace gato
