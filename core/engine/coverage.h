#pragma once

#include <gato/game.h>

namespace gato::engine {

/// Which searches are sound for a game. With none, it gets the plain search and no proofs.
struct Coverage {
    bool thumb = false; ///< The rules of thumb, which look at the board and not ahead.
    bool general = false;
    bool patterns = false;
    bool solver = false;

    [[nodiscard]] static Coverage of(const Game& game);

    friend bool operator==(const Coverage&, const Coverage&) = default;
};

} // namespace gato::engine
