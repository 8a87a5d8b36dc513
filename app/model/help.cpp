#include "model/help.h"

namespace gato {

Refusable<> checkHint(const TableState& state, const Sender& viewer) {
    if (const auto allowed = state.checkTurn(viewer); !allowed) {
        return allowed;
    }
    return state.hintsAllowed ? Refusable<>{} : std::unexpected(TableError::HintsOff);
}

bool isInPlay(const TableState& state, const Record& record) {
    return record.id == state.record.id && !state.game().isOver();
}

bool areOutcomesOffered(const TableState& state, const Record& record) {
    return record.rules().players() == 2 && (state.hintsAllowed || !isInPlay(state, record));
}

bool maySeeOutcomes(const TableState& state, const Sender& viewer, const Record& record,
                    const Game& position) {
    if (!areOutcomesOffered(state, record) || position.isOver()) {
        return false;
    }
    if (!isInPlay(state, record)) {
        return true;
    }
    if (position == state.game()) {
        return checkHint(state, viewer).has_value();
    }
    // Someone without a seat could pass it on, and nobody would be told.
    return !state.marksOf(viewer).empty() || !state.expectsGuests();
}

Refusable<> checkAnalysis(const TableState& state, const Rules& rules) {
    const bool mayHelpInPlay = rules == state.rules() && !state.game().isOver();
    return mayHelpInPlay && !state.hintsAllowed ? std::unexpected(TableError::HintsOff)
                                                : Refusable<>{};
}

bool mayReview(const TableState& state, const Record& record) {
    return !isInPlay(state, record) || (state.hintsAllowed && !state.expectsGuests());
}

} // namespace gato
