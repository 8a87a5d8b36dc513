#pragma once

#include "engine/budget.h"

#include <gato/idea.h>

#include <unordered_map>

namespace gato::engine {

/// Both players' moves: each of the attacker's threatens a line, each of the defender's is the one
/// block, and the last is a fork, a stack or a foul trap. Empty if there is none.
using Run = std::vector<Cell>;

/// The attacker's moves.
[[nodiscard]] std::vector<Cell> attacksIn(const Run& run);

/// Finds forcing runs, short ones first. It plays on the game that it is given, and leaves that as
/// it was. Once its budget is spent it finds none.
/// @pre hasTactics()
class RunFinder {
public:
    /// It tries the `likely` moves first.
    explicit RunFinder(Budget& budget, std::vector<Cell> likely = {})
        : budget_(budget), likely_(std::move(likely)) {}

    /// For the player to move, who can't win at once.
    [[nodiscard]] Run from(Game& game);
    [[nodiscard]] Run startingWith(Game& game, Cell move);

private:
    Run from(Game& game, int attacks);
    Run startingWith(Game& game, Cell move, int attacks);

    Budget& budget_;
    std::vector<Cell> likely_;
    std::unordered_map<std::uint64_t, int> failed_; ///< The most attacks tried, by position.
};

} // namespace gato::engine
