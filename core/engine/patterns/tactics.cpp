#include "engine/patterns/tactics.h"

namespace gato::engine {
namespace {

Pressure pressureOn(const Board& board) {
    const int waiter = board.waiter();
    if (board.has(waiter, Threat::Unstoppable)) {
        return OpenThreeToAnswer;
    }
    return board.has(waiter, Threat::FourThree) || board.has(waiter, Threat::DoubleThree)
               ? DoubleThreatToCome
               : Calm;
}

} // namespace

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

std::optional<int> plainMove(const Board& board) {
    const int mover = board.mover();
    if (board.has(mover, Threat::Five)) {
        return board.find(mover, Threat::Five);
    }
    if (board.has(board.waiter(), Threat::Five)) {
        const int block = board.find(board.waiter(), Threat::Five);
        return board.isFoul(mover, block) ? noSpot : block;
    }
    return board.has(mover, Threat::Unstoppable)
               ? std::optional{board.find(mover, Threat::Unstoppable)}
               : std::nullopt;
}

int tokenDefence(const Board& board) {
    const int waiter = board.waiter();
    int move =
        board.find(waiter, board.has(waiter, Threat::Five) ? Threat::Five : Threat::Unstoppable);
    board.empty().forEach(
        [&](int spot) { move = board.isFoul(board.mover(), move) ? spot : move; });
    return move;
}

std::uint32_t alarmsOn(const Board& board) {
    std::uint32_t alarms = 0;
    for (int threat = static_cast<int>(Board::firstCounted); threat < threatCount - 1; ++threat) {
        for (const int player : {board.mover(), board.waiter()}) {
            const int count = board.count(player, static_cast<Threat>(threat));
            alarms = alarms << 2 | (count > 1 ? 2U : 0U) | (count > 0 ? 1U : 0U);
        }
    }
    return alarms;
}

Traits::Traits(const Board& board)
    : board_(board), firstThreat_(2 * threatCount * pressureOn(board)),
      ownMove_(board.recentMove(1)), otherMove_(board.recentMove(0)) {}

} // namespace gato::engine
