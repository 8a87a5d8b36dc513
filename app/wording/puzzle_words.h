#pragma once

#include "puzzles/puzzle_run.h"
#include "wording/wording.h"

namespace gato {

/// Today's has a tick once it is solved.
QString puzzleSetName(const Wording& words, const PuzzleRun& run, PuzzleSet set);
/// "X to move and win in 2"
QString puzzleTask(const Wording& words, const Puzzle& puzzle);
QString puzzleTask(const Wording& words, const PuzzleRun& run);
/// How it is going, or the hint that was asked for.
QString puzzleRemark(const Wording& words, const PuzzleRun& run);
/// Why `set` has no puzzle to give.
QString noPuzzle(const Wording& words, PuzzleSet set);
/// Empty before the first.
QString puzzlesSolved(const Wording& words, const PuzzleProgress& progress);

/// The lesson and how far it has come, or else how many puzzles are solved.
QString puzzleHeading(const Wording& words, const PuzzleRun& run);
QString themeName(const Wording& words, const PuzzleTheme& theme);

} // namespace gato
