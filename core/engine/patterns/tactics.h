#pragma once

#include "engine/patterns/board.h"
#include "engine/score.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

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
            board.isFoul(board.mover(), board.find(board.waiter(), Threat::Five));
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

/// Whether the mover has no four or open three to answer.
[[nodiscard]] inline bool isCalm(const Board& board) {
    return !board.has(board.waiter(), Threat::Five) &&
           !board.has(board.waiter(), Threat::Unstoppable);
}

/// The moves worth a search: the block of a four, the answers to an open three, or else every spot
/// near a mark.
[[nodiscard]] Spots sensibleMoves(const Board& board);

/// A line, the block of one, or else a threat that can't be stopped, if the mover has such a move.
/// It is noSpot where the block is a foul.
[[nodiscard]] std::optional<int> plainMove(const Board& board);

/// For where nothing helps: a block, which at least looks the part, or else any legal move.
/// It is a foul only if every move is.
/// @pre The waiter has a four or an open three.
[[nodiscard]] int tokenDefence(const Board& board);

/// The fewest moves in which the mover can win, where plainResult() sees no win: by a four whose
/// block is a foul, or else by two threats.
[[nodiscard]] inline int shortestCombination(const Board& board) {
    return board.hasFouls(board.waiter()) ? 3 : 5;
}

/// How a spot lies to a recent move.
enum Nearness : std::uint8_t {
    Apart,
    Touching,
    OneBetween,
    FurtherInLine,
    KnightsMove,
    nearnessCount
};

/// Nearness by the difference between two spots, which is unambiguous since rows are so wide.
inline constexpr auto nearnessByOffset = [] {
    std::array<Nearness, 2 * spotCount + 1> table{};
    constexpr int furthest = 4;
    for (int row = -furthest; row <= furthest; ++row) {
        for (int column = -furthest; column <= furthest; ++column) {
            const int distance = std::max({row, -row, column, -column});
            const bool inLine = row == 0 || column == 0 || row == column || row == -column;
            constexpr std::array alongLine{Apart, Touching, OneBetween, FurtherInLine,
                                           FurtherInLine};
            table[spotCount + spotOf({column, row})] = inLine          ? alongLine[distance]
                                                       : distance == 2 ? KnightsMove
                                                                       : Apart;
        }
    }
    return table;
}();

[[nodiscard]] inline Nearness nearness(int spot, int recentMove) {
    return recentMove == noSpot ? Apart : nearnessByOffset[spotCount + spot - recentMove];
}

/// An alarm says that the mover, or the waiter, has one cell with a certain threat, or a second.
constexpr int alarmCount = 4 * (threatCount - 1 - static_cast<int>(Board::firstCounted));
/// A bit for each alarm.
[[nodiscard]] std::uint32_t alarmsOn(const Board& board);

/// What the mover must reckon with.
enum Pressure : std::uint8_t { Calm, DoubleThreatToCome, OpenThreeToAnswer, pressureCount };

constexpr int traitCount = 2 * pressureCount * threatCount + 2 * nearnessCount;

/// What can be said of a move at a glance: the threat that it makes and the one that it takes away,
/// under the present pressure, and how it lies to each player's last move.
class Traits {
public:
    explicit Traits(const Board& board);

    /// Each is a number below traitCount.
    [[nodiscard]] std::array<int, 4> of(int spot) const {
        constexpr int firstNearness = 2 * pressureCount * threatCount;
        return {firstThreat_ + static_cast<int>(board_.threatAt(board_.mover(), spot)),
                firstThreat_ + threatCount +
                    static_cast<int>(board_.threatAt(board_.waiter(), spot)),
                firstNearness + nearness(spot, ownMove_),
                firstNearness + nearnessCount + nearness(spot, otherMove_)};
    }

private:
    const Board& board_;
    int firstThreat_;
    int ownMove_;
    int otherMove_;
};

} // namespace gato::engine
