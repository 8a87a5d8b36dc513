#pragma once

#include "puzzles/puzzle.h"

#include <QByteArray>

namespace gato::desktop {

/// A puzzle for the sheet, with the whole of one solution.
struct SheetPuzzle {
    Puzzle puzzle;
    Game solved;
};

/// Six different puzzles, or as many as there are. It searches.
std::vector<SheetPuzzle> makeSheet(const Rules& rules, int in, std::uint64_t seed,
                                   const Limits& limits);

/// A PDF with the puzzles on one page, and their answers on a second.
QByteArray sheetPdf(const std::vector<SheetPuzzle>& sheet);

} // namespace gato::desktop
