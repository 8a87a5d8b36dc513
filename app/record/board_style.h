#pragma once

#include "record/code_table.h"

#include <gato/rules.h>

#include <algorithm>

namespace gato {

/// The real game that a board is drawn to look like, in the window and on the page alike.
enum class BoardStyle {
    Paper, ///< Ruled lines and pen strokes.
    Rack,  ///< Discs dropped into an upright frame.
    Wood,  ///< Stones on the crossings of a wooden board.
};

template <>
inline constexpr auto codeTable<BoardStyle> = codes<BoardStyle>({
    {BoardStyle::Paper, u"paper"},
    {BoardStyle::Rack, u"rack"},
    {BoardStyle::Wood, u"wood"},
});

inline BoardStyle styleOf(const Rules& rules) {
    constexpr int smallestWoodenBoard = 9;
    if (rules.gravity()) {
        return BoardStyle::Rack;
    }
    return std::min(rules.width(), rules.height()) >= smallestWoodenBoard ? BoardStyle::Wood
                                                                          : BoardStyle::Paper;
}

} // namespace gato
