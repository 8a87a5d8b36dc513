#pragma once

#include "model/table_state.h"

// Who may have a hint, outcomes or a review. Every view asks here.
namespace gato {

/// Whether `viewer` may have a hint in the game on the board, and if not, why.
Refusable<> checkHint(const TableState& state, const Sender& viewer);

/// Whether `record` is the table's, and still being played. Help with any position of it then
/// needs hints to be allowed, and counts as one.
bool isInPlay(const TableState& state, const Record& record);

/// Whether `record` has results that can be proven, and the table lets them be seen.
bool areOutcomesOffered(const TableState& state, const Record& record);
/// Whether `viewer` may see those of `position`, which is from `record`.
bool maySeeOutcomes(const TableState& state, const Sender& viewer, const Record& record,
                    const Game& position);

/// Whether someone who reaches the table over the network may have positions under `rules`
/// analysed. Any of them could be the game in play in disguise, so all need hints to be allowed.
Refusable<> checkAnalysis(const TableState& state, const Rules& rules);

/// Whether `record` may be reviewed: in mid-game, only with no guest to mind.
bool mayReview(const TableState& state, const Record& record);

} // namespace gato
