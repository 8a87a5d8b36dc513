#include "engine/scope.h"

#include <algorithm>

namespace gato::engine {

bool Scope::covers(const Rules& rules) const {
    const auto nearest = [](Rule allowed, bool isOn) {
        return allowed == Rule::Either ? isOn : allowed == Rule::On;
    };
    // Every field that is not listed keeps its default, so rules that set one compare unequal.
    return rules.options() == RuleOptions{.width = rules.width(),
                                          .height = rules.height(),
                                          .k = std::clamp(rules.k(), leastK, mostK),
                                          .players = std::min(rules.players(), mostPlayers),
                                          .gravity = nearest(gravity, rules.gravity()),
                                          .misere = nearest(misere, rules.misere()),
                                          .exact = nearest(exact, rules.exact()),
                                          .renju = nearest(renju, rules.hasFouls())};
}

} // namespace gato::engine
