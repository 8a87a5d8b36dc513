#pragma once

#include "record/record.h"

#include <chrono>

namespace gato {

/// What a tournament's games are, and how many.
struct Plan {
    static constexpr int mostRounds = 127;
    static constexpr int mostGames = 10;

    /// The games that the forms offer, and how long one may have, in minutes.
    static std::vector<Rules> usualGames();
    static constexpr std::array usualMinutes{20, 30, 45, 60, 90, 120, 180};
    static constexpr int minutesOfLesson = 45;
    /// The longest clock that leaves room for a few rounds in `time`, and as many rounds as fit.
    static Plan proposed(const Rules& rules, bool hasSwap2, std::chrono::minutes time);
    /// Each starts one, unless Swap2 makes one game fair.
    static int usualGamesOfPairing(bool hasSwap2) { return hasSwap2 ? 1 : 2; }

    [[nodiscard]] Refusable<> check() const;
    /// The first game of a pairing, before its first move.
    [[nodiscard]] Record firstGame() const;
    /// The clocks that the forms offer, the shortest first.
    [[nodiscard]] std::vector<Clock> clocksToOffer() const;
    /// About how long all its rounds take, at most.
    [[nodiscard]] std::chrono::minutes length() const;

    friend bool operator==(const Plan&, const Plan&) = default;

    Rules rules = Rules::classic();
    std::optional<Clock> clock = std::nullopt;
    bool hasSwap2 = false;
    int games = 2;                            ///< Of a pairing.
    std::optional<int> rounds = std::nullopt; ///< Left out, they depend on how many play.
};

} // namespace gato
