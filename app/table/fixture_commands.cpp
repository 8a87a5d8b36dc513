// What may be done at a tournament's table, and what the tournament does there.
#include "table/transition.h"

namespace gato {

namespace {

template <typename... Kinds>
bool isAnyOf(const Command& command) {
    return (std::holds_alternative<Kinds>(command) || ...);
}

void startClocks(TableState& state) {
    state.startsClocksAtOnce = true;
    state.yetToAct.clear();
    if (auto& clock = state.record.terms.clock) {
        clock->start(state.game());
    }
}

// A game in which nobody has moved ends too, but is not kept.
void endGame(TableState& state, const Fixture::Ruling& ruling) {
    if (ruling.leavesUnfinished) {
        state.offer.reset();
        return;
    }
    Game& game = state.record.game;
    if (ruling.loser.isEmpty()) {
        std::ignore = game.draw(Ending::Stated);
    } else {
        std::ignore = game.forfeit(state.player(Mark::X).id == ruling.loser ? Mark::X : Mark::O,
                                   ruling.isWithdrawal ? Ending::Resigned : Ending::Stated);
    }
}

} // namespace

bool suitsFixture(const Command& command, const TableState& state) {
    using namespace command;
    if (state.wasCalledOff()) {
        return isAnyOf<CheckTime, Recognise, Direct>(command);
    }
    return isAnyOf<Rematch>(command)
               ? !state.hasServedTournament()
               : isAnyOf<Play, Choose, Resign, Draw, Accept, Decline, CheckTime, Recognise, Direct>(
                     command);
}

Refusable<Effect> carryOut(Transition& transition, const command::Direct& direct) {
    TableState& state = transition.state;
    if (!transition.sender.isOwner || !state.fixture) {
        return std::unexpected(TableError::NotOwner);
    }
    if (std::exchange(state.fixture, direct.fixture) == direct.fixture) {
        return Effect::Nothing;
    }
    for (const Player& player : state.lineup()) {
        if (player.isPerson()) {
            state.recognise({player.id, direct.fixture.names.value(player.id), player.picture});
        }
    }
    if (direct.fixture.ruling) {
        endGame(state, *direct.fixture.ruling);
    } else if (direct.fixture.runsClocks && !state.startsClocksAtOnce) {
        startClocks(state);
    }
    return Effect::News;
}

} // namespace gato
