#include "coach/help_gate.h"
#include "record/positions.h"

#include <algorithm>

namespace gato {

namespace {

/// A search of a position so many moves on still tells what to play now.
constexpr std::size_t movesOfAdvice = 4;

std::size_t marksIn(const Game& game) {
    return game.setup().size() + game.moves().size();
}

/// One of the eight ways to turn and mirror a board.
struct Turning {
    [[nodiscard]] bool leadsFrom(const Rules& from, const Rules& to) const {
        return (transposes ? to.height() : to.width()) == from.width() &&
               (transposes ? to.width() : to.height()) == from.height();
    }
    [[nodiscard]] Cell of(Cell cell, const Rules& from) const {
        const int column = mirrors ? from.width() - 1 - cell.column : cell.column;
        const int row = flips ? from.height() - 1 - cell.row : cell.row;
        return transposes ? Cell{row, column} : Cell{column, row};
    }

    bool mirrors;
    bool flips;
    bool transposes;
};

/// Whether `position` has every mark of `game`, each `shift` places on in the order of play.
bool holdsMarksOf(const Game& position, const Game& game, Turning turning, int shift) {
    const Rules& rules = game.rules();
    const auto isThere = [&](Cell cell) {
        return position.at(turning.of(cell, rules)) ==
               markAt((indexOf(*game.at(cell)) + shift) % rules.players());
    };
    return turning.leadsFrom(rules, position.rules()) &&
           std::ranges::all_of(game.moves(), isThere) &&
           std::ranges::all_of(game.setup(), isThere, &PlacedMark::cell);
}

/// A review searches every position of a game, and lines show the play after an earlier one. An
/// empty board is no secret, as all pass through it.
bool advises(const Question& question, const Game& game) {
    if (question.kind != Question::Kind::Review) {
        const bool leadsThere = question.kind == Question::Kind::Lines &&
                                marksIn(question.game) > 0 && !game.isOver() &&
                                isAdviceOn(question.game, game);
        return leadsThere || isAdviceOn(game, question.game);
    }
    const std::size_t latest = marksIn(game) + movesOfAdvice;
    const std::size_t given = question.game.setup().size();
    return marksIn(game) > 0 && given <= latest &&
           isAdviceOn(game, positionAfter(question.game, latest - given));
}

Refusable<> checkHintsAreOn(const TableState& state) {
    return state.allowsHints() ? Refusable<>{} : std::unexpected(TableError::HintsOff);
}

} // namespace

// The kinds of gomoku differ too little to hide behind.
bool isAdviceOn(const Game& game, const Game& position) {
    const Rules& rules = game.rules();
    const Rules& other = position.rules();
    if (game.isOver() || marksIn(position) < marksIn(game) ||
        marksIn(position) > marksIn(game) + movesOfAdvice || rules.k() != other.k() ||
        rules.players() != other.players() || rules.gravity() != other.gravity() ||
        rules.misere() != other.misere()) {
        return false;
    }
    constexpr int turnings = 8;
    for (int way = 0; way < turnings; ++way) {
        const Turning turning{(way & 1) != 0, (way & 2) != 0, (way & 4) != 0};
        for (int shift = 0; shift < rules.players(); ++shift) {
            if (holdsMarksOf(position, game, turning, shift)) {
                return true;
            }
        }
    }
    return false;
}

bool HelpGate::isInPlay(const Record& record) const {
    return table && record.id == table->state().record.id && !table->state().game().isOver();
}

Refusable<> HelpGate::check(const Record& record) const {
    if (!givesAdvice) {
        return std::unexpected(TableError::AnalysisOff);
    }
    if (!isInPlay(record)) {
        return {};
    }
    // Someone without a seat could pass it on, and nobody would be told.
    const TableState& state = table->state();
    return state.expectsGuests() && state.marksOf(viewer).empty()
               ? std::unexpected(TableError::NoSeat)
               : checkHintsAreOn(state);
}

// On a server, anyone could ask from a browser that it doesn't know. A window's guests are in one
// room.
Refusable<> HelpGate::check(const Record& record, const Question& question) const {
    const bool isOnTheTable = isInPlay(record) && question.kind != Question::Kind::Review &&
                              question.game == table->state().game();
    auto allowed =
        isOnTheTable && question.kind != Question::Kind::Worth ? checkHint() : check(record);
    for (const auto& [advised, asker] : advisedBy(record, question)) {
        const TableState& state = advised->state();
        if (allowed && (state.host.isEmpty() || !state.marksOf(asker).empty())) {
            allowed = checkHintsAreOn(state);
        }
    }
    return allowed;
}

Refusable<> HelpGate::checkHint() const {
    const TableState& state = table->state();
    if (!givesAdvice) {
        return std::unexpected(TableError::AnalysisOff);
    }
    if (const auto allowed = state.checkTurn(viewer); !allowed) {
        return allowed;
    }
    if (state.record.stage() != Swap2::Stage::Done) {
        return std::unexpected(TableError::InOpening);
    }
    return checkHintsAreOn(state);
}

bool HelpGate::allowsUnseen(const Record& record) const {
    return check(record) && !(isInPlay(record) && table->state().expectsGuests());
}

Refusable<> HelpGate::admit(const Record& record, const Question& question) const {
    auto allowed = check(record, question);
    for (const auto& [advised, asker] : advisedBy(record, question)) {
        if (allowed && !advised->state().marksOf(asker).empty()) {
            allowed = advised->submit(asker, command::CountHint{});
        }
    }
    return allowed;
}

std::vector<HelpGate::Visited> HelpGate::advisedBy(const Record& record,
                                                   const Question& question) const {
    // What the rules are worth names no move.
    if (question.kind == Question::Kind::Worth) {
        return {};
    }
    std::vector<Visited> advised = otherTables;
    if (table) {
        advised.push_back(
            {{std::shared_ptr<Table>{}, table}, viewer}); // Its holder keeps it alive.
    }
    std::erase_if(advised, [&](const Visited& visited) {
        const TableState& state = visited.table->state();
        const bool isIdle =
            marksIn(state.game()) == 0 && !state.expectsGuests(); // As most tables are.
        const bool isStudied = visited.table.get() == table && isInPlay(record);
        return !isStudied && (isIdle || !advises(question, state.game()));
    });
    return advised;
}

} // namespace gato
