#include "coach/help_gate.h"

namespace gato {

namespace {

Refusable<> checkHintsAreOn(const TableState& state) {
    return state.hintsAllowed ? Refusable<>{} : std::unexpected(TableError::HintsOff);
}

/// A game that was pasted, set up or linked to could be the one in play, in disguise.
bool mayBeInDisguise(const Record& record, const TableState& state) {
    return record.id == 0 && record.rules() == state.rules() && !state.game().isOver();
}

} // namespace

bool HelpGate::isInPlay(const Record& record) const {
    return table && record.id == table->state().record.id && !table->state().game().isOver();
}

Refusable<> HelpGate::check(const Record& record) const {
    if (!givesAdvice) {
        return std::unexpected(TableError::AnalysisOff);
    }
    if (!table) {
        return {};
    }
    const TableState& state = table->state();
    if (!isInPlay(record)) {
        const bool isAlone = viewer.isOwner && !state.hasGuests();
        return mayBeInDisguise(record, state) && !isAlone ? checkHintsAreOn(state) : Refusable<>{};
    }
    // Someone without a seat could pass it on, and nobody would be told.
    if (state.expectsGuests() && state.marksOf(viewer).empty()) {
        return std::unexpected(TableError::NoSeat);
    }
    return checkHintsAreOn(state);
}

Refusable<> HelpGate::check(const Record& record, const Game& position) const {
    const bool isOnTheTable = isInPlay(record) && position == table->state().game();
    return isOnTheTable ? checkHint() : check(record);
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

Refusable<> HelpGate::admit(const Record& record, const std::optional<Game>& position) const {
    const auto allowed = position ? check(record, *position) : check(record);
    const bool counts = allowed && isInPlay(record) && !table->state().marksOf(viewer).empty();
    return counts ? table->submit(viewer, command::CountHint{}) : allowed;
}

} // namespace gato
