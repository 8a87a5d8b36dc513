#include "engine/patterns/evaluation.h"

#include <algorithm>

namespace gato::engine {
namespace {

/// Nearness by the difference between two spots, which is unambiguous since rows are so wide.
constexpr auto nearnessByOffset = [] {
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

} // namespace

int estimate(const Board& board) {
    const Weights& weights = board.weights();
    int score = weights.tempo + board.lead();
    for (int index = static_cast<int>(Board::firstCounted); index < threatCount - 1; ++index) {
        const int own = board.count(board.mover(), static_cast<Threat>(index));
        const int other = board.count(board.waiter(), static_cast<Threat>(index));
        for (const int beyond : {0, 1}) {
            score += static_cast<int>(own > beyond) * weights.ownThreats[beyond][index] -
                     static_cast<int>(other > beyond) * weights.otherThreats[beyond][index];
        }
    }
    return std::clamp(score, -maxEstimate / 2, maxEstimate / 2);
}

Spots sensibleMoves(const Board& board) {
    Spots spots;
    if (board.has(board.waiter(), Threat::Five)) {
        spots.add(board.find(board.waiter(), Threat::Five));
    } else if (board.has(board.waiter(), Threat::Unstoppable)) {
        spots = board.defences();
        spots |= board.fours(board.mover());
    } else {
        spots = board.nearby();
    }
    return spots;
}

Pressure pressureOn(const Board& board) {
    const int waiter = board.waiter();
    if (board.has(waiter, Threat::Unstoppable)) {
        return OpenThreeToAnswer;
    }
    return board.has(waiter, Threat::FourThree) || board.has(waiter, Threat::DoubleThree)
               ? DoubleThreatToCome
               : Calm;
}

Nearness nearness(int spot, int recentMove) {
    return recentMove == noSpot ? Apart : nearnessByOffset[spotCount + spot - recentMove];
}

void listByAppeal(const Board& board, const Spots& spots, std::vector<Scored>& moves) {
    const Weights& weights = board.weights();
    const Pressure pressure = pressureOn(board);
    const int otherMove = board.recentMove(0);
    const int ownMove = board.recentMove(1);
    const int mover = board.mover();
    moves.clear();
    spots.forEach([&](int spot) {
        const Crossing& made = board.crossingAt(mover, spot);
        if (made.isFoul) {
            return;
        }
        const Crossing& taken = board.crossingAt(mover ^ 1, spot);
        moves.push_back({spot, made.attack + taken.defence +
                                   weights.makesThreat[pressure][static_cast<int>(made.threat)] +
                                   weights.takesThreat[pressure][static_cast<int>(taken.threat)] +
                                   weights.nearOwnMove[nearness(spot, ownMove)] +
                                   weights.nearOtherMove[nearness(spot, otherMove)]});
    });
}

} // namespace gato::engine
