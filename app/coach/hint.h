#pragma once

#include <gato/engine.h>

namespace gato {

/// A suggestion, as far as it has been told: first its idea and where to look, and then its cell.
struct Hint {
    /// After Hint has been pressed so often. Without an idea, the cell is all there is to tell.
    static Hint after(int presses, const Suggestion& suggestion) {
        return {suggestion, presses > 1 || !suggestion.idea};
    }

    Suggestion suggestion;
    bool showsCell = false;
};

} // namespace gato
