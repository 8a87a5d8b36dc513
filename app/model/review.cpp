#include "model/review.h"

#include <algorithm>

namespace gato {

using namespace std::chrono_literals;

void Review::start(const Game& game) {
    if (!isAbout(game)) {
        game_ = game;
        timeFactor_ = 1;
        judgements_.clear();
        search();
    }
}

void Review::thinkLonger() {
    constexpr int growth = 4;
    constexpr int largestFactor = 16;
    if (canThinkLonger()) {
        timeFactor_ = std::min(timeFactor_ * growth, largestFactor);
        search();
    }
}

bool Review::canThinkLonger() const {
    return game_ && !searching_ && game_->rules().players() == 2 && hasOpenQuestions(judgements_);
}

void Review::search() {
    searching_ = true;
    search_ = pool_.start(
        {Purpose::Study, game_->rules()},
        [game = *game_, factor = timeFactor_, &engines = pool_.engines()](Limits limits) {
            limits.time = reviewTimeFor(game) * factor;
            return engines.use(game.rules(),
                               [&](Engine& engine) { return engine.review(game, limits); });
        },
        [this](const std::vector<Judgement>& found) {
            searching_ = false;
            judgements_ = withProofsOf(judgements_, found);
            emit changed();
        });
    emit changed();
}

void Review::stop() {
    if (std::exchange(game_, std::nullopt)) {
        search_ = {};
        searching_ = false;
        judgements_.clear();
        emit changed();
    }
}

std::optional<std::size_t> decidingMove(const Game& game, const std::vector<Judgement>& review) {
    for (std::size_t ply = review.size(); ply-- > 0;) {
        const Judgement& judgement = review[ply];
        if (judgement.verdict != Verdict::ThrewWin && judgement.verdict != Verdict::ThrewDraw) {
            continue;
        }
        const bool wasMadeGood =
            judgement.mark == game.winner() ||
            (game.status() == Status::Drawn && judgement.verdict == Verdict::ThrewDraw);
        if (!wasMadeGood) {
            return ply;
        }
        // The result was not yet settled after this move, so no earlier one decided it.
        if (judgement.proven) {
            break;
        }
    }
    return std::nullopt;
}

std::vector<Judgement> withProofsOf(const std::vector<Judgement>& earlier,
                                    std::vector<Judgement> later) {
    for (std::size_t ply = 0; ply < earlier.size(); ++ply) {
        Judgement& now = later[ply];
        const Value value = now.value == Value::Unknown ? earlier[ply].value : now.value;
        if (earlier[ply].proven && !now.proven) {
            now = earlier[ply];
        }
        now.value = value;
    }
    return later;
}

bool hasOpenQuestions(const std::vector<Judgement>& review) {
    return std::ranges::any_of(
        review, [](const Judgement& one) { return !one.proven || one.value == Value::Unknown; });
}

Standing Standing::after(const Judgement& judgement) {
    double lead = judgement.estimate.value_or(0);
    if (judgement.value != Value::Unknown) {
        lead = (judgement.value == Value::Win ? 1 : 0) - (judgement.value == Value::Loss ? 1 : 0);
    }
    return {judgement.mark == Mark::X ? lead : -lead, judgement.value != Value::Unknown};
}

std::chrono::milliseconds reviewTimeFor(const Game& game) {
    // Of the 8 s that are promised, this leaves enough to set up every position of a long game.
    constexpr auto searching = 7200ms;
    const int positions = static_cast<int>(game.moves().size()) + 1;
    return std::min(searching / positions, 1000ms);
}

} // namespace gato
