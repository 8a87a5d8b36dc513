#pragma once

#include "engine/patterns/selectivity.h"
#include "engine/patterns/spots.h"
#include "engine/score.h"

#include <algorithm>
#include <array>
#include <span>

namespace gato::engine {

/// The history heuristic: a spot that refuted one line of play is likely to refute the next.
class History {
public:
    void addTo(std::span<Scored> moves, int player) const {
        for (auto& [spot, appeal] : moves) {
            appeal += merits_[player][spot] * mostAppeal / fullMerit;
        }
    }

    /// The last of `tried` was the refutation, and the others were not.
    void learn(std::span<const Scored> tried, int player, int depth) {
        const int step = std::min(depth * meritPerPly / selectivity::onePly, fullMerit / 2);
        for (const Scored& move : tried) {
            int& merit = merits_[player][move.move];
            merit += (&move == &tried.back() ? step : -step) - merit * step / fullMerit;
        }
    }

private:
    static constexpr int fullMerit = 1024;
    static constexpr int meritPerPly = 32;
    static constexpr int mostAppeal = 400;

    std::array<std::array<int, spotCount>, 2> merits_{};
};

} // namespace gato::engine
