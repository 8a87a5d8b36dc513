#include "tournament/plan.h"

#include <algorithm>

namespace gato {

using namespace std::chrono_literals;

namespace {

constexpr int roundsWanted = 4;
constexpr int mostRoundsProposed = 9;
constexpr auto timeBetweenRounds = 1min;

/// Longer than this, a clock only keeps the room waiting.
std::chrono::seconds longestClockFor(const Rules& rules) {
    return std::clamp<std::chrono::seconds>(rules.cellCount() * 4500ms / 1s * 1s, 30s, 10min);
}

std::chrono::seconds timeOfRound(const Plan& plan) {
    constexpr int longGame = 40; // In both players' moves.
    const int moves = std::min(plan.rules.cellCount(), longGame);
    return plan.games * (2 * plan.clock->each() + moves * plan.clock->increment()) +
           timeBetweenRounds;
}

} // namespace

std::vector<Rules> Plan::usualGames() {
    return {Rules::classic(), Rules::four(), Rules::gomoku(), Rules::renju()};
}

Plan Plan::proposed(const Rules& rules, bool hasSwap2, std::chrono::minutes time) {
    Plan plan{.rules = rules, .hasSwap2 = hasSwap2, .games = usualGamesOfPairing(hasSwap2)};
    const std::vector<Clock> clocks = plan.clocksToOffer();
    plan.clock = clocks.front();
    for (const Clock& clock : clocks) {
        Plan slower = plan;
        slower.clock = clock;
        if (clock.each() <= longestClockFor(rules) && timeOfRound(slower) * roundsWanted <= time) {
            plan = slower;
        }
    }
    plan.rounds = std::clamp(static_cast<int>(time / timeOfRound(plan)), 1, mostRoundsProposed);
    return plan;
}

Refusable<> Plan::check() const {
    if (rules.players() != 2) {
        return std::unexpected(Error::NeedsTwoPlayers);
    }
    if (games < 1 || games > mostGames || rounds.value_or(1) < 1 || rounds > mostRounds) {
        return std::unexpected(TableError::BadPlan);
    }
    return refusalIn(Terms::make(Game{rules}, clock, hasSwap2));
}

Record Plan::firstGame() const {
    const Game game{rules};
    return Record::readyMade(game, {}, Terms::make(game, clock, hasSwap2).value());
}

std::vector<Clock> Plan::clocksToOffer() const {
    std::vector<Clock> clocks;
    for (const auto each : {30s, 60s, 120s, 180s, 300s, 600s, 900s}) {
        clocks.push_back(*Clock::make(each, 2s));
    }
    if (clock && std::ranges::count(clocks, *clock) == 0) {
        clocks.push_back(*clock);
    }
    return clocks;
}

std::chrono::minutes Plan::length() const {
    return clock ? std::chrono::ceil<std::chrono::minutes>(timeOfRound(*this) * rounds.value_or(1))
                 : 0min;
}

} // namespace gato
