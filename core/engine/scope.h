#pragma once

#include <gato/game.h>

namespace gato::engine {

/// The games for which a search is sound. It names what is in, so a rule that is added to
/// RuleOptions, or a board that did not start empty, is outside every scope until it is named here.
struct Scope {
    enum class Rule { Off, On, Either };

    int leastK = 2;
    int mostK = Rules::maxSide;
    int mostPlayers = 2;
    Rule gravity = Rule::Off;
    Rule misere = Rule::Off;
    Rule exact = Rule::Off;

    [[nodiscard]] bool covers(const Rules& rules) const;
    [[nodiscard]] bool covers(const Game& game) const;
};

} // namespace gato::engine
