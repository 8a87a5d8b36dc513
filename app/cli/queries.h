#pragma once

#include "cli/console.h"
#include "cli/request.h"

// The commands that answer a question about a game, and end.
namespace gato::cli {

ExitCode show(const Request& request, const Console& console, const Wording& words);
/// `suggest`, `solve`, `analyse` or `review`, for one game.
ExitCode ask(const Request& request, const Console& console, const Wording& words);
/// `suggest`, `solve` or `analyse`, for each line of standard input.
ExitCode askBatch(const Request& request, const Console& console, const Wording& words);

} // namespace gato::cli
