#pragma once

#include "model/puzzle_progress.h"
#include "wording/wording.h"

namespace gato {

QString puzzleSetName(const Wording& words, PuzzleSet set);
/// "X to move and win in 2"
QString puzzleTask(const Wording& words, const Puzzle& puzzle);
/// How it is going, or the hint that was asked for.
QString puzzleRemark(const Wording& words, const PuzzleAttempt& attempt);
/// Why `set` has no puzzle to give.
QString noPuzzle(const Wording& words, PuzzleSet set);
/// Empty before the first.
QString puzzlesSolved(const Wording& words, const PuzzleProgress& progress);

} // namespace gato
