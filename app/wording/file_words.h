#pragma once

#include "formats/game_file.h"
#include "wording/wording.h"

// Each sentence names the file, the place in it, and the cause.
namespace gato {

/// Why the file at `path` could not be opened or saved.
QString fileProblem(const Wording& words, const QString& path, const FileProblem& problem);
/// What was odd about a file that did open, or was saved.
QString fileWarning(const Wording& words, const QString& path, const FileProblem& warning);

/// The same for a text that was typed or pasted, and has no name.
QString textProblem(const Wording& words, const FileProblem& problem);
QString textWarning(const Wording& words, const FileProblem& warning);

} // namespace gato
