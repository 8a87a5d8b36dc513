#pragma once

#include "engine/budget.h"
#include "engine/finding.h"
#include "engine/patterns/board.h"
#include "engine/patterns/network.h"
#include "engine/transpositions.h"

#include <cstddef>
#include <optional>

namespace gato::engine {

/// Threat-space search for a victory by continuous threats (VCT). The attacker plays only fours and
/// open threes; the defender tries every move that stops them, and every four in between. Any other
/// defence loses at once, so what this finds is a proof.
class Forcing {
public:
    /// @pre Nobody can make a line at once, except that the mover may have one four to block.
    Forcing(Board& board, std::size_t memory, Budget budget);

    /// The mover's shortest such win, if there is one of at most `maxPlies` moves.
    [[nodiscard]] std::optional<Finding> findWin(int maxPlies);
    /// A win by fours alone, of any length, which need not be the shortest. No other question may
    /// follow.
    [[nodiscard]] std::optional<Finding> findWinByFours();
    /// The mover's longest defence, if every one loses to such an attack within `maxPlies` moves.
    [[nodiscard]] std::optional<Finding> findLoss(int maxPlies);

private:
    /// The mover's winning move, if there is a win within `plies`; noSpot otherwise.
    int attack(int plies);
    /// A move with which the mover lasts beyond `plies`; noSpot if there is none.
    int defend(int plies);
    std::vector<Cell> wayToWin(int plies);

    Board& board_;
    Network network_;
    Transpositions known_;
    Budget budget_;
    bool usesThrees_ = true;
    std::vector<std::vector<Scored>> movesWith_; ///< By the plies left.
};

} // namespace gato::engine
