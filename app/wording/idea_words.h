#pragma once

#include "coach/hint.h"
#include "wording/wording.h"

// Sentences that teach. Each names cells that are on the board to be looked at.
namespace gato {

/// "Fork", or "Missed block".
QString ideaName(const Wording& words, Idea::Name name);
/// What to look for, without the cell.
QString nudgeTowards(const Wording& words, const Idea& idea);
/// What `move` does in `game`, by its idea.
QString ideaOfMove(const Wording& words, const Game& game, Cell move, const Idea& idea);
/// As much as has been told of it.
QString hintWords(const Wording& words, const Game& game, const Hint& hint);
/// What went wrong with a move of `game`, said to its mover or else of `who`.
QString mistakeWords(const Wording& words, const Game& game, const Judgement& judged,
                     const std::optional<QString>& who);
/// One thing that `own` did well; empty if nothing stands out.
QString praiseFor(const Wording& words, Mark own, const std::vector<Judgement>& review);
/// Who would make a line where.
QString threatWords(const Wording& words, const Game& game, const std::vector<Threat>& threats);

} // namespace gato
