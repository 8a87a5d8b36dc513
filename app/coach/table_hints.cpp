#include "coach/table_hints.h"

namespace gato {

TableHints::TableHints(Table& table, SearchPool& pool) : table_(table), coach_(pool) {
    connect(&table_, &Table::changed, this, &TableHints::forgetWhatIsOutdated);
    connect(&coach_, &Coach::answered, this, [this](const Answer& answer) {
        hint_ = answer.hint;
        emit changed();
    });
}

Refusable<> TableHints::ask(const HelpGate& gate) {
    if (const auto allowed = gate.checkHint(); !allowed || wasAskedBy(gate.viewer)) {
        return allowed;
    }
    const TableState& state = table_.state();
    const auto admitted = askers_.isEmpty()
                              ? coach_.ask(gate, state.record, {Question::Kind::Hint, state.game()})
                              : gate.admit(state.record, {Question::Kind::Hint, state.game()});
    if (admitted) {
        askedAt_ = state.positionVersion;
        askers_ += state.player(*state.game().turn()).id;
        emit changed();
    }
    return admitted;
}

bool TableHints::isFindingFor(const Sender& viewer) const {
    return !hint_ && wasAskedBy(viewer);
}

std::optional<Suggestion> TableHints::hintFor(const Sender& viewer) const {
    return wasAskedBy(viewer) ? hint_ : std::nullopt;
}

bool TableHints::wasAskedBy(const Sender& viewer) const {
    const TableState& state = table_.state();
    return askedAt_ == state.positionVersion && HelpGate{&table_, viewer}.checkHint() &&
           askers_.contains(state.player(*state.game().turn()).id);
}

void TableHints::forgetWhatIsOutdated() {
    const TableState& state = table_.state();
    if (!askers_.isEmpty() && (askedAt_ != state.positionVersion || !state.allowsHints())) {
        coach_.stop();
        askers_.clear();
        hint_.reset();
        emit changed();
    }
}

} // namespace gato
