#include "table/consequences.h"

#include "record/positions.h"
#include "record/rivalry.h"

#include <algorithm>

namespace gato {
namespace {

bool isAnotherPerson(const Player& player, const Sender& sender) {
    return player.isPerson() && !sender.actsFor(player);
}

bool hasMoveFrom(const Record& record, std::size_t ply, const Player& player) {
    const auto path = record.tree.pathOf(record.game.moves());
    return std::any_of(path.begin() + static_cast<std::ptrdiff_t>(ply), path.end(),
                       [&](int node) { return record.tree.nodes()[node].by == player.id; });
}

} // namespace

Consequences consequencesOf(const TableState& state, const Sender& sender, const Command& command,
                            std::optional<qint64> saw) {
    const auto step = after(state, sender, command, {.saw = saw});
    if (!step) {
        return {};
    }
    const TableState& next = step->state;
    const Record& record = state.record;
    const Lineup staying = next.lineup();
    Consequences cost{.leavesGame = next.record.id != record.id,
                      .losesScore = std::holds_alternative<command::ClearScore>(command) &&
                                    gamesIn(state.score) > 0,
                      .resigns = std::holds_alternative<command::Resign>(command)};
    const bool reopens = record.game.isOver() && !cost.leavesGame && !next.game().isOver();
    const std::size_t movesLeft = cost.leavesGame ? 0 : movesInCommon(record.game, next.game());

    for (const Mark mark : state.marks()) {
        if (reopens && isAnotherPerson(record.holder(mark), sender)) {
            cost.losingResult.push_back({record.holder(mark), mark});
        }
        const Player& player = state.player(mark);
        if (!isAnotherPerson(player, sender)) {
            continue;
        }
        if (!record.game.isOver() && hasMoveFrom(record, movesLeft, player)) {
            cost.losingMoves.push_back({player, mark});
        }
        if (!findPlayer(staying, player.id)) {
            cost.losingSeats.push_back({player, mark});
        }
    }
    return cost;
}

} // namespace gato
