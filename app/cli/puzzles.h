#pragma once

#include "cli/console.h"
#include "options/command_line.h"

namespace gato::cli {

/// `gato-cli puzzle`, with the `arguments` that follow that word.
ExitCode makePuzzles(const QStringList& arguments, const Console& console, const Wording& words);

} // namespace gato::cli
