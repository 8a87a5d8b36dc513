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

bool accepts(const TableState& state, const Step& step) {
    return std::ranges::any_of(step.state.changes, [&](const Change& change) {
        return change.what == Change::Kind::Accept && change.version > state.version;
    });
}

} // namespace

Consequences consequencesOf(const TableState& state, const Sender& sender, const Command& command,
                            std::optional<qint64> saw) {
    const auto step = after(state, sender, command, {.saw = saw});
    // Whoever accepts an offer has been asked already.
    if (!step || accepts(state, *step)) {
        return {};
    }
    const TableState& next = step->state;
    const Record& record = state.record;
    const Lineup staying = next.lineup();
    const auto* share = std::get_if<command::Share>(&command);
    const bool resigns = std::holds_alternative<command::Resign>(command);
    const bool isSameGame = next.record.id == record.id;
    const auto ending = record.game.isOver() || !isSameGame ? std::nullopt : next.game().ending();
    Consequences cost{.leavesGame = !isSameGame,
                      .losesScore = std::holds_alternative<command::ClearScore>(command) &&
                                    next.score != state.score,
                      .resigns = resigns,
                      .walksOut = !resigns && (step->resigned || ending == Ending::Resigned),
                      .draws = ending == Ending::Agreed,
                      .stopsClock =
                          share && !share->on && state.isClockRunning() && state.hasGuests()};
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
        if (!record.game.isOver() && !cost.walksOut && hasMoveFrom(record, movesLeft, player)) {
            cost.losingMoves.push_back({player, mark});
        }
        if (!findPlayer(staying, player.id)) {
            cost.losingSeats.push_back({player, mark});
        }
    }
    return cost;
}

} // namespace gato
