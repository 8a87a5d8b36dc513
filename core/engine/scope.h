#pragma once

#include <gato/rules.h>

namespace gato::engine {

/// The rules for which a search is sound, in any position that can be set up. It names what is in,
/// so a rule that is added to RuleOptions is outside every scope until it is named here.
struct Scope {
    enum class Rule { Off, On, Either };

    int leastK = 2;
    int mostK = Rules::maxSide;
    int mostPlayers = 2;
    Rule gravity = Rule::Off;
    Rule misere = Rule::Off;
    Rule exact = Rule::Off;
    Rule renju = Rule::Off;

    [[nodiscard]] bool covers(const Rules& rules) const;
};

} // namespace gato::engine
