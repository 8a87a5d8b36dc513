#pragma once

#include <gato/engine.h>

namespace gato {

/// A suggestion, as far as it has been told: first its idea and where to look, and then its cell.
struct Hint {

    Suggestion suggestion;
    bool showsCell = false;
};

} // namespace gato
