// The commands that play moves and take them back, within one record.
#include "record/positions.h"
#include "table/transition.h"

#include <gato/notation.h>

namespace gato {
namespace {

void makeMove(Transition& transition, Cell cell) {
    TableState& state = transition.state;
    // A tournament keeps even a game between two computers.
    if (state.isComputersTurn() && !state.fixture) {
        transition.forgetPassersBy();
    } else {
        state.personMovedAt = transition.version();
        transition.startRecord();
    }
    state.yetToAct.removeAll(state.player(*state.record.actor()).id);
    state.record.play(cell);
}

// Nobody is handed a move, or the result, that was made by the player whom they replaced.
bool canRedo(const Record& record) {
    if (record.game.undone().empty()) {
        return false;
    }
    const Player& mover = record.moverOf(record.game.moves().size());
    return mover.isStranger() || mover.id == record.holder(*record.actor()).id;
}

Refusable<> checkMove(const TableState& state, const Sender& sender) {
    const auto allowed = state.checkTurn(sender);
    return allowed && !state.record.choices().empty() ? std::unexpected(Error::MustChoose)
                                                      : allowed;
}

Marked lastMoverOf(const Record& record) {
    const std::size_t ply = record.game.moves().size() - 1;
    return {record.moverOf(ply), record.game.moverOf(ply)};
}

} // namespace

Result<Cell> cellNamedBy(const command::Play& play, const Game& game) {
    const auto* text = std::get_if<QString>(&play.move);
    return text ? parseMove(game, text->simplified().toStdString()) : std::get<Cell>(play.move);
}

Result<Cell> cellOf(const command::Play& play, const Game& game) {
    if (const auto* pointedAt = std::get_if<Cell>(&play.move)) {
        return game.target(*pointedAt);
    }
    if (game.isOver()) {
        return std::unexpected(Error::GameOver);
    }
    const auto cell = cellNamedBy(play, game);
    return cell ? game.check(*cell) : cell;
}

std::optional<Foul> foulOf(const command::Play& play, const Game& game) {
    const auto cell = cellNamedBy(play, game);
    return cell ? game.foulAt(*cell) : std::nullopt;
}

Refusable<Effect> carryOut(Transition& transition, const command::Play& play) {
    const TableState& state = transition.state;
    if (state.marksOf(transition.sender).empty()) {
        return std::unexpected(TableError::NoSeat);
    }
    if (transition.isStale) {
        return std::unexpected(TableError::Stale);
    }
    if (const auto allowed = checkMove(state, transition.sender); !allowed) {
        return std::unexpected(allowed.error());
    }
    const auto cell = cellOf(play, state.game());
    if (!cell) {
        return std::unexpected(cell.error());
    }
    makeMove(transition, *cell);
    return Effect::News;
}

Refusable<Effect> carryOut(Transition& transition, command::Undo) {
    const TableState& state = transition.state;
    return transition.propose(
        {.what = Offer::Kind::Undo,
         .awaited = state.othersAmong(state.record.lineup, transition.sender)});
}

Refusable<> takeBack(Transition& transition) {
    Record& record = transition.state.record;
    if (record.game.isForfeited()) {
        record.game.reopen();
        ++record.undos;
        transition.tell(Change::Kind::Reopen);
        return {};
    }
    Marked mover;
    do {
        if (record.game.moves().size() == record.settledMoves()) {
            return std::unexpected(Error::NothingToUndo);
        }
        mover = lastMoverOf(record);
    } while (record.game.undo() && transition.state.isComputersTurn());
    ++record.undos;
    transition.tell(Change::Kind::Undo, mover);
    return {};
}

Refusable<Effect> carryOut(Transition& transition, command::Redo) {
    if (const auto allowed = transition.checkControl(); !allowed) {
        return std::unexpected(allowed.error());
    }
    Record& record = transition.state.record;
    if (!canRedo(record) ||
        !transition.state.othersAmong(record.lineup, transition.sender).isEmpty()) {
        return std::unexpected(Error::NothingToRedo);
    }
    while (record.game.redo() && transition.state.isComputersTurn() && canRedo(record)) {
    }
    transition.tell(Change::Kind::Redo);
    return Effect::News;
}

Refusable<Effect> carryOut(Transition& transition, const command::PlayFrom& from) {
    const TableState& state = transition.state;
    if (positionAfter(from.position, 0) != positionAfter(state.game(), 0)) {
        return std::unexpected(TableError::Stale);
    }
    const bool takesBack = movesInCommon(from.position, state.game()) < state.game().moves().size();
    return transition.propose(
        {.what = Offer::Kind::PlayFrom,
         .awaited =
             takesBack ? state.othersAmong(state.record.lineup, transition.sender) : QStringList{},
         .line = from.position.moves()});
}

Refusable<> playFrom(Transition& transition, const std::vector<Cell>& line) {
    Record& record = transition.state.record;
    if (record.game.isOver()) {
        return std::unexpected(Error::GameOver);
    }
    const auto shared = static_cast<std::size_t>(
        std::ranges::mismatch(line, record.game.moves()).in1 - line.begin());
    if (shared < record.settledMoves()) {
        return std::unexpected(Error::NothingToUndo);
    }
    if (shared < record.game.moves().size()) {
        record.game = positionAfter(record.game, shared);
        if (record.terms.clock) {
            record.terms.clock->restartTurn(record.game);
        }
        ++record.undos;
        transition.tell(Change::Kind::PlayFrom);
    }
    for (std::size_t ply = shared; ply < line.size(); ++ply) {
        if (const auto allowed = checkMove(transition.state, transition.sender); !allowed) {
            return std::unexpected(allowed.error());
        }
        if (const auto cell = record.game.check(line[ply]); !cell) {
            return std::unexpected(cell.error());
        }
        makeMove(transition, line[ply]);
    }
    return {};
}

} // namespace gato
