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
    const TableState& state = table_.state();
    const Question question{Question::Kind::Hint, state.game()};
    auto admitted = gate.checkHint();
    if (admitted && askedBy(gate.viewer).hints == 0) {
        admitted = hint_ || coach_.isSearching() ? gate.admit(state.record, question)
                                                 : coach_.ask(gate, state.record, question);
    }
    // A second press that comes before the first is answered has seen no idea yet.
    if (admitted && !isFindingFor(gate.viewer)) {
        ++askedNow().hints;
        emit changed();
    }
    return admitted;
}

Refusable<> TableHints::toggleThreats(const HelpGate& gate) {
    const TableState& state = table_.state();
    auto admitted = gate.checkHint();
    if (admitted) {
        admitted = gate.admit(state.record, {Question::Kind::Threats, state.game()});
    }
    if (admitted) {
        Asked& asked = askedNow();
        asked.threats = !asked.threats;
        emit changed();
    }
    return admitted;
}

bool TableHints::isFindingFor(const Sender& viewer) const {
    return !hint_ && askedBy(viewer).hints > 0;
}

std::optional<Hint> TableHints::hintFor(const Sender& viewer) const {
    const int presses = askedBy(viewer).hints;
    return hint_ && presses > 0 ? std::optional{Hint{*hint_, presses > 1}} : std::nullopt;
}

std::optional<std::vector<Threat>> TableHints::threatsFor(const Sender& viewer) const {
    return askedBy(viewer).threats ? std::optional{threatsIn(table_.state().game())} : std::nullopt;
}

TableHints::Asked TableHints::askedBy(const Sender& viewer) const {
    const TableState& state = table_.state();
    return askedAt_ == state.positionVersion && HelpGate{&table_, viewer}.checkHint()
               ? askers_.value(state.player(*state.game().turn()).id)
               : Asked{};
}

TableHints::Asked& TableHints::askedNow() {
    const TableState& state = table_.state();
    askedAt_ = state.positionVersion;
    return askers_[state.player(*state.game().turn()).id];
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
