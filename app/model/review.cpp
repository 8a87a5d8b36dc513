#include "model/review.h"

#include <algorithm>

namespace gato {

using namespace std::chrono_literals;

void Review::start(const Game& game) {
    if (isAbout(game)) {
        return;
    }
    game_ = game;
    searching_ = true;
    judgements_.clear();
    search_ = pool_.start(
        {Purpose::Study, game.rules()},
        [game](Limits limits) {
            limits.time = reviewTimeFor(game);
            return review(game, limits);
        },
        [this](const std::vector<Judgement>& judgements) {
            searching_ = false;
            judgements_ = judgements;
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
