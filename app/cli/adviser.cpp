#include "cli/adviser.h"

#include "cli/reports.h"
#include "model/help.h"

namespace gato::cli {

using namespace std::chrono_literals;

namespace {

Analysis valueOfEachMove(Engine& engine, const Game& game, Limits limits) {
    limits.time = 3s;
    return *engine.analyse(game, limits);
}

} // namespace

Adviser::Adviser(LiveTable& live, SearchPool& pool, const Console& console, const Wording& words)
    : live_(live), review_(pool), analysis_(pool, valueOfEachMove, [this] { showOutcomes(); }),
      console_(console), words_(words) {
    connect(&live_.coach, &Coach::hintChanged, this, &Adviser::showHint);
    connect(&review_, &Review::changed, this, &Adviser::showReview);
}

bool Adviser::isWorking() const {
    return live_.coach.isFindingHintFor(Sender::owner()) || review_.isSearching() ||
           analysis_.isSearching();
}

void Adviser::stop() {
    review_.stop();
    analysis_.stop();
}

void Adviser::dismiss() {
    disconnect(&live_.coach, nullptr, this, nullptr);
    disconnect(&review_, nullptr, this, nullptr);
    stop();
}

void Adviser::askForHint() {
    if (live_.coach.hintFor(Sender::owner())) {
        showHint();
    } else {
        explain(live_.coach.askForHint(Sender::owner()));
    }
}

void Adviser::showHint() {
    if (const auto hint = live_.coach.hintFor(Sender::owner())) {
        console_.write(suggestionText(console_, words_, state().game(), *hint));
    }
    emit changed();
}

void Adviser::askForReview() {
    if (!mayHaveHelp(state(), Sender::owner(), state().record)) {
        explain(std::unexpected(TableError::HintsOff));
    } else if (review_.isAbout(state().game())) {
        showReview();
    } else {
        review_.start(state().game());
    }
}

void Adviser::showReview() {
    if (review_.isAbout(state().game()) && !review_.isSearching()) {
        console_.write(reviewText(console_, words_, state().record, review_.judgements()));
    }
    emit changed();
}

void Adviser::askForOutcomes() {
    const Game& game = state().game();
    if (game.rules().players() != 2 || game.isOver()) {
        explain(std::unexpected(game.isOver() ? Error::GameOver : Error::NeedsTwoPlayers));
    } else if (analysis_.isAbout(game)) {
        showOutcomes();
    } else {
        analysis_.ask(game);
        emit changed();
    }
}

void Adviser::showOutcomes() {
    console_.write(outcomesText(words_, state().game(), outcomesIn(*analysis_.answer())));
    emit changed();
}

void Adviser::explain(const Refusable<>& answer) {
    if (!answer) {
        console_.say(words_.refusal(answer.error(), state().rules()));
    }
}

} // namespace gato::cli
