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
        [game, &engines = pool_.engines()](Limits limits) {
            limits.time = reviewTimeFor(game);
            return engines.use(game.rules(),
                               [&](Engine& engine) { return engine.review(game, limits); });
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

std::chrono::milliseconds reviewTimeFor(const Game& game) {
    // Of the 8 s that are promised, this leaves enough to set up every position of a long game.
    constexpr auto searching = 7200ms;
    const int positions = static_cast<int>(game.moves().size()) + 1;
    return std::min(searching / positions, 1000ms);
}

} // namespace gato
