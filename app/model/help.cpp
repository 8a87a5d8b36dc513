#include "model/help.h"

namespace gato {

Refusable<> checkHint(const TableState& state, const Sender& viewer) {
    if (const auto allowed = state.checkTurn(viewer); !allowed) {
        return allowed;
    }
    if (state.record.stage() != Swap2::Stage::Done) {
        return std::unexpected(TableError::InOpening);
    }
    return state.hintsAllowed ? Refusable<>{} : std::unexpected(TableError::HintsOff);
}

bool isInPlay(const TableState& state, const Record& record) {
    return record.id == state.record.id && !state.game().isOver();
}

bool mayHaveHelp(const TableState& state, const Sender& viewer, const Record& record) {
    if (!isInPlay(state, record)) {
        // One that was pasted or set up could be the game in play in disguise.
        return record.id != 0 || !state.hasGuests() || checkAnalysis(state, record.rules());
    }
    // Someone without a seat could pass it on, and nobody would be told.
    return state.hintsAllowed && (!state.marksOf(viewer).empty() || !state.expectsGuests());
}

bool mayHaveAdvice(const TableState& state, const Sender& viewer, const Record& record,
                   const Game& position) {
    if (isInPlay(state, record) && position == state.game()) {
        return checkHint(state, viewer).has_value();
    }
    return !position.isOver() && mayHaveHelp(state, viewer, record);
}

bool areOutcomesOffered(const TableState& state, const Sender& viewer, const Record& record) {
    return record.rules().players() == 2 && mayHaveHelp(state, viewer, record);
}

Refusable<> countHelp(Table& table, const Sender& viewer, const Record& record) {
    const bool counts = isInPlay(table.state(), record) && !table.state().marksOf(viewer).empty();
    return counts ? table.submit(viewer, command::CountHint{}) : Refusable<>{};
}

Refusable<> checkAnalysis(const TableState& state, const Rules& rules) {
    const bool mayHelpInPlay = rules == state.rules() && !state.game().isOver();
    return mayHelpInPlay && !state.hintsAllowed ? std::unexpected(TableError::HintsOff)
                                                : Refusable<>{};
}

} // namespace gato
