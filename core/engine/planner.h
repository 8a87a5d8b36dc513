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
    explicit Planner(const Limits& limits);

    /// Level::Hard: a few moves ahead.
    /// @pre The game is not over.
    [[nodiscard]] Finding lookAhead(const Game& game, const Effort& effort, Dice& dice) const;
    /// Level::Best.
    /// @pre The game is not over.
    [[nodiscard]] Finding think(const Game& game, const Effort& effort, Dice& dice);

private:
    [[nodiscard]] Finding valueForced(const Game& game, const Position& position, int forced,
                                      const Effort& effort);
    [[nodiscard]] Finding searchGenerally(Position& position, int maxDepth, const Effort& effort,
                                          Dice& dice) const;
    [[nodiscard]] Finding searchByPatterns(const Game& game, const Effort& effort,
                                           Dice& dice) const;
    [[nodiscard]] Solution solve(const Game& game, const solver::Allowance& allowance);
    [[nodiscard]] Finding solveAndVary(const Game& game, const Position& position,
                                       const Effort& effort, Dice& dice);
    [[nodiscard]] std::size_t searchMemory() const;

    std::size_t memory_; ///< For tables.
    std::optional<solver::Solver> solver_;
};

} // namespace gato::engine
