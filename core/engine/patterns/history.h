#pragma once

#include "engine/patterns/selectivity.h"
#include "engine/patterns/spots.h"
#include "engine/score.h"

#include <algorithm>
#include <array>
#include <span>

namespace gato::engine {

/// A spot that refuted one line of play is likely to refute the next (history), the more so if
/// that was at the same depth (killer move) or after the same move (countermove).
class History {
public:
    /// `ply` moves from the root, and after the other player's `lastMove`.
    void addTo(std::span<Scored> moves, int player, int ply, int lastMove) const {
        for (auto& [spot, appeal] : moves) {
            appeal += merits_[player][spot] * mostAppeal / fullMerit;
            appeal += (spot == killerAt(ply) ? appealOfRefutation : 0) +
                      (spot == counters_[player][lastMove] - 1 ? appealOfRefutation : 0);
        }
    }

    /// The latest refutation so many moves from the root, or noSpot.
    [[nodiscard]] int killerAt(int ply) const { return killers_[ply] - 1; }

    void noteRefutation(int spot, int player, int ply, int lastMove) {
        killers_[ply] = counters_[player][lastMove] = static_cast<std::int16_t>(spot + 1);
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
    static constexpr int appealOfRefutation = 200;

    std::array<std::array<int, spotCount>, 2> merits_{};
    // One more than the spot, so that 0 is none.
    std::array<std::int16_t, spotCount> killers_{};
    std::array<std::array<std::int16_t, spotCount>, 2> counters_{};
};

} // namespace gato::engine
