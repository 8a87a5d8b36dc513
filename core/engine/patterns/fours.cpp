#include "engine/patterns/fours.h"

#include "engine/patterns/tactics.h"

namespace gato::engine {
namespace {

constexpr int mostFours = 12;
/// How many fours are tried in one position.
constexpr std::size_t breadth = 8;

int search(Board& board, int ply, int foursLeft, int lastFour, Budget& budget) {
    const int attacker = board.mover();
    std::array<int, breadth> moves{};
    std::size_t count = 0;
    if (board.has(board.waiter(), Threat::Five)) {
        // The block made a four, so the attack goes on only if blocking that makes one too.
        const int block = board.find(board.waiter(), Threat::Five);
        if (board.threatAt(attacker, block) >= Threat::Four) {
            moves[count++] = block;
        }
    } else {
        board.fours(attacker).forEach([&](int spot) {
            const Threat threat = board.threatAt(attacker, spot);
            const Nearness near = nearness(spot, lastFour);
            const bool follows = lastFour == noSpot || (near != Apart && near != KnightsMove);
            // Against X under renju, any four may have a forbidden block.
            const bool leadsOn = threat == Threat::FourAndMore || board.hasFouls(board.waiter());
            if (count < breadth && (threat >= Threat::FourThree || (leadsOn && follows))) {
                moves[count++] = spot;
                if (threat >= Threat::FourThree) {
                    std::swap(moves[0], moves[count - 1]);
                }
            }
        });
    }
    for (std::size_t index = 0; index < count && budget.spend(board.cost()); ++index) {
        board.play(moves[index]);
        int score = -plainResult(board, ply + 1).value_or(0);
        if (score == 0 && board.has(attacker, Threat::Five)) {
            board.play(board.find(attacker, Threat::Five));
            if (const auto result = plainResult(board, ply + 2)) {
                score = *result;
            } else if (foursLeft > 1) {
                score = search(board, ply + 2, foursLeft - 1, moves[index], budget);
            }
            board.undo();
        }
        board.undo();
        if (isWin(score)) {
            return score;
        }
    }
    return 0;
}

} // namespace

int winByFours(Board& board, int ply, Budget& budget) {
    if (!board.hasFouls(board.waiter()) && !board.has(board.mover(), Threat::FourAndMore) &&
        !board.has(board.mover(), Threat::FourThree)) {
        return 0;
    }
    return search(board, ply, mostFours, noSpot, budget);
}

} // namespace gato::engine
