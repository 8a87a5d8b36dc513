#include "desktop/board/move_animation.h"

#include "record/board_style.h"

#include <cmath>

namespace gato::desktop {

namespace {

constexpr int strikeTime = 260;

int arrivalTimeOf(const Game& game) {
    constexpr int penTime = 220;
    constexpr int stoneTime = 130;
    constexpr int oneCellFallTime = 170;
    constexpr int longestFallTime = 450;
    switch (styleOf(game.rules())) {
    case BoardStyle::Paper:
        return penTime;
    case BoardStyle::Wood:
        return stoneTime;
    case BoardStyle::Rack:
        break;
    }
    const int drop = game.rules().height() - game.moves().back().row;
    return std::min(longestFallTime, static_cast<int>(oneCellFallTime * std::sqrt(drop)));
}

} // namespace

void MoveAnimation::play(const Game& game) {
    stop();
    arrivalTime_ = arrivalTimeOf(game);
    setDuration(arrivalTime_ + (game.line().empty() ? 0 : strikeTime));
    setStartValue(0.);
    setEndValue(1.);
    start();
}

qreal MoveAnimation::arrival() const {
    return progress(0, arrivalTime_);
}

qreal MoveAnimation::strike() const {
    return progress(arrivalTime_, strikeTime);
}

qreal MoveAnimation::progress(int from, int length) const {
    return state() == Running ? std::clamp(qreal(currentTime() - from) / length, 0., 1.) : 1;
}

} // namespace gato::desktop
