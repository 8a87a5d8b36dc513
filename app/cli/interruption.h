#pragma once

namespace gato::cli {

/// From now on, the first Ctrl-C only sets wasInterrupted(). A second one ends the program.
void catchInterruption();
bool wasInterrupted();

} // namespace gato::cli
