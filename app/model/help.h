#pragma once

#include "model/table.h"

// Who may have a hint, outcomes or a review. Every view asks here.
namespace gato {

/// Whether `viewer` may have a hint in the game on the board, and if not, why.
Refusable<> checkHint(const TableState& state, const Sender& viewer);

/// Whether `record` is the table's, and still being played. Help with any position of it then
/// needs hints to be allowed, and counts as one.
bool isInPlay(const TableState& state, const Record& record);

/// Whether `viewer` may have any help with `record`, such as a review.
bool mayHaveHelp(const TableState& state, const Sender& viewer, const Record& record);
/// Whether they may be told what to play in `position`, which is from `record`.
bool mayHaveAdvice(const TableState& state, const Sender& viewer, const Record& record,
                   const Game& position);
/// Whether `record` has results that can be proven, and `viewer` may see them.
bool areOutcomesOffered(const TableState& state, const Sender& viewer, const Record& record);

/// Counts help with `record` as a hint, where it is one. If that is refused, so is the help.
Refusable<> countHelp(Table& table, const Sender& viewer, const Record& record);

/// Whether someone who reaches the table over the network may have positions under `rules`
/// analysed. Any of them could be the game in play in disguise, so all need hints to be allowed.
Refusable<> checkAnalysis(const TableState& state, const Rules& rules);

} // namespace gato
