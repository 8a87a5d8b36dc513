#pragma once

#include "cli/console.h"
#include "table/table.h"
#include "wording/wording.h"

// What `play` prints about its table, besides the board: whole lines, for the table's owner.
namespace gato::cli {

/// The rules, the players, and how to type a move.
QString introductionText(const Console& console, const Wording& words, const TableState& state);
QString clocksText(const Console& console, const Wording& words, const TableState& state,
                   const ClockReading& clocks);
/// What Swap2 asks of the owner now, if anything.
QString openingText(const Wording& words, const TableState& state);

} // namespace gato::cli
