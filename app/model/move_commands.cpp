// The commands that play moves and take them back, within one record.
#include "model/attempt.h"
#include "model/positions.h"

#include <gato/notation.h>

namespace gato {
namespace {

constexpr std::size_t largestFamily = 24;

void putFirstInFamily(std::vector<Player>& family, const Player& person) {
    std::erase_if(family, [&](const Player& member) { return member.id == person.id; });
    family.insert(family.begin(), person);
    family.resize(std::min(family.size(), largestFamily));
}

void makeMove(Attempt& attempt, Cell cell) {
    TableState& state = attempt.state;
    const Player& mover = state.player(*state.record.actor());
    state.record.play(cell);
    if (mover.isComputer()) {
        return;
    }
    state.personMovedAt = attempt.version;
    attempt.keepRecord();
    if (mover.isHuman()) {
        putFirstInFamily(state.family, mover);
    }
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

Result<Cell> cellOf(const command::Play& play, const Game& game) {
    const auto* text = std::get_if<QString>(&play.move);
    if (!text) {
        return game.target(std::get<Cell>(play.move));
    }
    if (game.isOver()) {
        return std::unexpected(Error::GameOver);
    }
    const auto cell = parseMove(game, text->simplified().toStdString());
    return cell ? game.check(*cell) : cell;
}

std::optional<Foul> foulOf(const command::Play& play, const Game& game) {
    const auto* text = std::get_if<QString>(&play.move);
    const auto cell =
        text ? parseMove(game, text->simplified().toStdString()) : std::get<Cell>(play.move);
    return cell ? game.foulAt(*cell) : std::nullopt;
}

Refusable<> carryOut(Attempt& attempt, const command::Play& play) {
    const TableState& state = attempt.state;
    if (state.marksOf(attempt.sender).empty()) {
        return std::unexpected(TableError::NoSeat);
    }
    if (attempt.isStale) {
        return std::unexpected(TableError::Stale);
    }
    if (const auto allowed = checkMove(state, attempt.sender); !allowed) {
        return allowed;
    }
    const auto cell = cellOf(play, state.game());
    if (cell) {
        makeMove(attempt, *cell);
    }
    return refusalIn(cell);
}

Refusable<> carryOut(Attempt& attempt, command::Undo) {
    if (const auto allowed = attempt.checkControl(); !allowed) {
        return allowed;
    }
    Record& record = attempt.state.record;
    if (record.game.isForfeited()) {
        record.game.reopen();
        ++record.undos;
        attempt.tell(Change::Kind::Reopen);
        return {};
    }
    Marked mover;
    do {
        if (record.game.moves().size() == record.settledMoves()) {
            return std::unexpected(Error::NothingToUndo);
        }
        mover = lastMoverOf(record);
    } while (record.game.undo() && attempt.state.isComputersTurn());
    ++record.undos;
    attempt.tell(Change::Kind::Undo, mover);
    return {};
}

Refusable<> carryOut(Attempt& attempt, command::Redo) {
    if (const auto allowed = attempt.checkControl(); !allowed) {
        return allowed;
    }
    Record& record = attempt.state.record;
    if (!canRedo(record)) {
        return std::unexpected(Error::NothingToRedo);
    }
    while (record.game.redo() && attempt.state.isComputersTurn() && canRedo(record)) {
    }
    attempt.tell(Change::Kind::Redo);
    return {};
}

Refusable<> carryOut(Attempt& attempt, const command::PlayFrom& from) {
    if (const auto allowed = attempt.checkControl(); !allowed) {
        return allowed;
    }
    Record& record = attempt.state.record;
    if (record.game.isOver()) {
        return std::unexpected(Error::GameOver);
    }
    if (positionAfter(from.position, 0) != positionAfter(record.game, 0)) {
        return std::unexpected(TableError::Stale);
    }
    const std::size_t shared = movesInCommon(from.position, record.game);
    if (shared < record.settledMoves()) {
        return std::unexpected(Error::NothingToUndo);
    }
    if (shared < record.game.moves().size()) {
        record.game = positionAfter(record.game, shared);
        ++record.undos;
        attempt.tell(Change::Kind::PlayFrom);
    }
    for (std::size_t ply = shared; ply < from.position.moves().size(); ++ply) {
        if (const auto allowed = checkMove(attempt.state, attempt.sender); !allowed) {
            return allowed;
        }
        makeMove(attempt, from.position.moves()[ply]);
    }
    return {};
}

} // namespace gato
