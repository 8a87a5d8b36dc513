#include <gato/clock.h>

#include <algorithm>

namespace gato {
namespace {

using namespace std::chrono_literals;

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
    return game.moves().size() < use_.firstPly + use_.freeMoves;
}

Clock::Time Clock::left(const Game& game, Mark mark) const {
    return left(game, mark, game.moverOf(game.moves().size()));
}

Clock::Time Clock::left(const Game& game, Mark mark, Mark running) const {
    const std::size_t moves = game.moves().size();
    Time left = std::max<Time>(0ms, each_ - use_.opening[indexOf(mark) % 2]);
    for (std::size_t index = use_.freeMoves;
         index < use_.moves.size() && use_.firstPly + index < moves; ++index) {
        if (game.moverOf(use_.firstPly + index) == mark) {
            left = std::max(0ms, left - use_.moves[index]) + increment_;
        }
    }
    const bool isRunning = running == mark && !awaitsFirstMove(game);
    return isRunning ? std::max(0ms, left - use_.turn) : left;
}

Clock::Time Clock::due(const Game& game) const {
    return awaitsFirstMove(game) ? std::max(0ms, firstMoveTime() - use_.turn)
                                 : left(game, game.moverOf(game.moves().size()));
}

void Clock::startAt(const Game& game) {
    use_ = {.firstPly = game.moves().size(), .moves = {}};
}

void Clock::start(const Game& game) {
    use_.freeMoves = std::min(use_.freeMoves, game.moves().size() - use_.firstPly);
}

void Clock::noteOpeningStep(const Game& game, Mark mark) {
    if (use_.freeMoves == 0) {
        use_.opening[indexOf(mark) % 2] += use_.turn;
    }
    use_ = {.firstPly = game.moves().size(),
            .moves = {},
            .freeMoves = use_.freeMoves,
            .opening = use_.opening};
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
        use_.firstPly = game.moves().size();
        use_.moves.clear();
    }
}

} // namespace gato
