#pragma once

#include "formats/study_link.h"
#include "puzzles/puzzle_run.h"

// A PuzzleRun, but for its progress, as the address of `puzzle.html`.
namespace gato::service {

/// `run`, at the puzzle that the fields hold; if they hold none, awaiting one.
FileResult<PuzzleRun> readPuzzle(const RuleWishes::FieldReader& field, PuzzleRun run);
LinkFields puzzleFields(const PuzzleRun& run);

} // namespace gato::service
