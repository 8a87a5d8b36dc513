#include <gato/clock.h>

#include <algorithm>

namespace gato {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t firstMoves = 2;

} // namespace

Result<Clock> Clock::make(std::chrono::seconds each, std::chrono::seconds increment) {
    if (each < 1s || each > mostTime || increment < 0s || increment > mostIncrement) {
        return std::unexpected(Error::BadClock);
    }
    return Clock{each, increment};
}

Clock::Time Clock::firstMoveTime() const {
    return std::clamp(each_, 10s, 60s);
}

bool Clock::awaitsFirstMove(const Game& game) const {
    return game.moves().size() < use_.firstPly + firstMoves;
}

Clock::Time Clock::left(const Game& game, Mark mark) const {
    const std::size_t moves = game.moves().size();
    Time left = each_;
    for (std::size_t index = firstMoves; index < use_.moves.size() && use_.firstPly + index < moves;
         ++index) {
        if (game.moverOf(use_.firstPly + index) == mark) {
            left = std::max(0ms, left - use_.moves[index]) + increment_;
        }
    }
    const bool isRunning = game.moverOf(moves) == mark && !awaitsFirstMove(game);
    return isRunning ? std::max(0ms, left - use_.turn) : left;
}

Clock::Time Clock::due(const Game& game) const {
    return awaitsFirstMove(game) ? std::max(0ms, firstMoveTime() - use_.turn)
                                 : left(game, game.moverOf(game.moves().size()));
}

void Clock::startAt(const Game& game) {
    use_ = {.firstPly = game.moves().size(), .moves = {}};
}

void Clock::noteMove(const Game& game) {
    if (game.moves().size() > use_.firstPly) {
        use_.moves.resize(game.moves().size() - use_.firstPly);
        use_.moves.back() = use_.turn;
    }
    restartTurn(game);
}

void Clock::restartTurn(const Game& game) {
    use_.turn = 0ms;
    if (game.moves().size() < use_.firstPly) {
        startAt(game);
    }
}

} // namespace gato
