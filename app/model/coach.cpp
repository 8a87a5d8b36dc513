#include "model/coach.h"

#include <algorithm>

namespace gato {

using namespace std::chrono_literals;

Coach::Coach(Table& table, SearchPool& pool)
    : table_(table), pool_(pool), positionVersion_(table.state().positionVersion) {
    connect(&table_, &Table::changed, this, &Coach::forgetWhatIsOutdated);
}

Refusable<> Coach::askForHint(const Sender& sender) {
    if (const auto allowed = after(table_.state(), sender, command::UseHint{}); !allowed) {
        return std::unexpected(allowed.error());
    }
    if (hint_ || findingHint_) {
        return {};
    }
    if (pool_.isBusy()) {
        return std::unexpected(TableError::Busy);
    }
    if (const auto told = table_.submit(sender, command::UseHint{}); !told) {
        return told;
    }
    findingHint_ = true;
    hintSearch_ =
        pool_.start([game = table_.state().game()](
                        const Limits& limits) { return *suggest(game, Level::Best, limits); },
                    [this](const Suggestion& found) {
                        findingHint_ = false;
                        hint_ = found;
                        emit hintChanged();
                    });
    emit hintChanged();
    return {};
}

void Coach::askForReview() {
    if (reviewing_ || !review_.empty()) {
        return;
    }
    reviewing_ = true;
    reviewSearch_ = pool_.start(
        [game = table_.state().game()](Limits limits) {
            limits.time = reviewTimeFor(game);
            return gato::review(game, limits);
        },
        [this](const std::vector<Judgement>& judgements) {
            reviewing_ = false;
            review_ = judgements;
            emit reviewChanged();
        });
    emit reviewChanged();
}

void Coach::forgetWhatIsOutdated() {
    const TableState& state = table_.state();
    const bool moved =
        std::exchange(positionVersion_, state.positionVersion) != state.positionVersion;
    if ((moved || !state.hintsAllowed) && (hint_ || findingHint_)) {
        hintSearch_ = {};
        findingHint_ = false;
        hint_.reset();
        emit hintChanged();
    }
    if (moved && (reviewing_ || !review_.empty())) {
        reviewSearch_ = {};
        reviewing_ = false;
        review_.clear();
        emit reviewChanged();
    }
}

std::optional<std::size_t> decidingMove(const Game& game, const std::vector<Judgement>& review) {
    for (std::size_t ply = review.size(); ply-- > 0;) {
        if (review[ply].better && review[ply].mark != game.winner()) {
            return ply;
        }
    }
    return std::nullopt;
}

std::chrono::milliseconds reviewTimeFor(const Game& game) {
    constexpr auto wholeReview = 8000ms;
    const auto share = wholeReview / std::max<int>(1, static_cast<int>(game.moves().size()));
    return std::clamp(share, 20ms, 1000ms);
}

} // namespace gato
