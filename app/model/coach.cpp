#include "model/coach.h"

#include "model/help.h"

namespace gato {

Coach::Coach(Table& table, SearchPool& pool) : table_(table), pool_(pool) {
    connect(&table_, &Table::changed, this, &Coach::forgetWhatIsOutdated);
}

Refusable<> Coach::askForHint(const Sender& sender) {
    const TableState& state = table_.state();
    if (const auto allowed = checkHint(state, sender); !allowed || wasAskedBy(sender)) {
        return allowed;
    }
    const bool needsSearch = askers_.isEmpty();
    const Claim claim{Purpose::Hint, state.rules()};
    if (needsSearch && pool_.isBackedUp(claim)) {
        return std::unexpected(TableError::Busy);
    }
    if (const auto counted = table_.submit(sender, command::CountHint{}); !counted) {
        return counted;
    }
    askedAt_ = state.positionVersion;
    askers_ += state.player(*state.game().turn()).id;
    if (needsSearch) {
        const auto think = [game = state.game(), &engines = pool_.engines()](const Limits& limits) {
            return engines.use(game.rules(), [&](Engine& engine) {
                return *engine.suggest(game, Level::Best, limits);
            });
        };
        search_ = pool_.start(claim, think, [this](const Suggestion& found) {
            hint_ = found;
            emit hintChanged();
        });
    }
    emit hintChanged();
    return {};
}

bool Coach::isFindingHintFor(const Sender& viewer) const {
    return !hint_ && wasAskedBy(viewer);
}

std::optional<Suggestion> Coach::hintFor(const Sender& viewer) const {
    return wasAskedBy(viewer) ? hint_ : std::nullopt;
}

bool Coach::wasAskedBy(const Sender& viewer) const {
    const TableState& state = table_.state();
    return askedAt_ == state.positionVersion && checkHint(state, viewer) &&
           askers_.contains(state.player(*state.game().turn()).id);
}

void Coach::forgetWhatIsOutdated() {
    const TableState& state = table_.state();
    if (!askers_.isEmpty() && (askedAt_ != state.positionVersion || !state.hintsAllowed)) {
        search_ = {};
        askers_.clear();
        hint_.reset();
        emit hintChanged();
    }
}

} // namespace gato
