#pragma once

#include "engine/dice.h"
#include "engine/effort.h"
#include "engine/finding.h"
#include "engine/general/position.h"
#include "engine/solver/solver.h"

#include <cstddef>
#include <optional>

namespace gato::engine {

/// The levels that look ahead. It picks the searches that suit the rules, and shares the time
/// among them. What it proves about one position helps with the next of the same rules.
class Planner {
public:
    explicit Planner(const Limits& limits) : memory_(limits.memory) {}

    /// Level::Hard: a few moves ahead.
    /// @pre The game is not over.
    [[nodiscard]] Finding lookAhead(const Game& game, const Effort& effort, Dice& dice) const;
    /// Level::Best. With `isUrgent`, a forced move is answered without working out its value.
    /// @pre The game is not over.
    [[nodiscard]] Finding think(const Game& game, const Effort& effort, Dice& dice, bool isUrgent);

private:
    [[nodiscard]] Finding search(Position& position, int maxDepth, const Effort& effort,
                                 Dice& dice) const;
    [[nodiscard]] Finding solve(const Game& game, const Position& position, Effort effort,
                                std::optional<std::uint64_t> nodes, Dice& dice);

    std::size_t memory_;
    std::optional<solver::Solver> solver_;
};

} // namespace gato::engine
