#pragma once

#include "formats/game_file.h"

namespace gato {

/// How a file says that its game ended.
struct StatedResult {
    std::optional<Mark> winner; ///< None for a draw.
    Ending ending = Ending::Stated;
};

/// Ends `game` so. The board has the last word: a game that is over stays as it is, and gets a
/// warning if it says otherwise.
void endAsStated(Game& game, const StatedResult& result, std::vector<FileProblem>& warnings);

} // namespace gato
