#pragma once

#include "engine/patterns/board.h"
#include "engine/patterns/weights.h"
#include "engine/score.h"

#include <optional>
#include <vector>

// What the patterns say about a position without a search.
namespace gato::engine {

/// The score, if the next few moves are certain: a line, or a threat that nothing can answer.
[[nodiscard]] inline std::optional<int> plainResult(const Board& board, int ply) {
    if (board.has(board.mover(), Threat::Five)) {
        return winIn(ply + 1);
    }
    if (const int lines = board.count(board.waiter(), Threat::Five); lines > 0) {
        const bool mayNotBlock =
            board.hasFouls(board.mover()) &&
            board.crossingAt(board.mover(), board.find(board.waiter(), Threat::Five)).isFoul;
        return lines > 1 || mayNotBlock ? std::optional{lossIn(ply + 2)} : std::nullopt;
    }
    if (board.has(board.mover(), Threat::Unstoppable)) {
        return winIn(ply + 3);
    }
    return board.emptyCount() == 0 ? std::optional{0} : std::nullopt;
}

[[nodiscard]] inline bool canMakeFour(const Board& board, int player) {
    return board.count(player, Threat::Four) + board.count(player, Threat::FourAndMore) +
               board.count(player, Threat::FourThree) + board.count(player, Threat::Unstoppable) >
           0;
}

/// The mover's chances, as log-odds.
/// @pre Nobody can make a line at once.
[[nodiscard]] int estimate(const Board& board);

/// The moves worth a search: the block of a four, the answers to an open three, or else every spot
/// near a mark.
[[nodiscard]] Spots sensibleMoves(const Board& board);

/// Replaces the contents of `moves` with `spots`, less any fouls, and their appeal: the log-odds of
/// being best.
void listByAppeal(const Board& board, const Spots& spots, std::vector<Scored>& moves);

[[nodiscard]] Pressure pressureOn(const Board& board);
[[nodiscard]] Nearness nearness(int spot, int recentMove);

} // namespace gato::engine
