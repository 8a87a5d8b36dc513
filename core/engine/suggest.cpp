#include "engine/general/glance.h"
#include "engine/planner.h"
#include "engine/reasons.h"

namespace gato {
namespace engine {
namespace {

Finding choose(const Game& game, Level level, const Limits& limits) {
    const Effort effort{limits};
    const Position position{game};
    // With the position in it, one seed serves a whole game without repeating its luck.
    Dice dice{seedOf(limits) ^ position.key()};
    switch (level) {
    case Level::Random:
        return {dice.pick(game.legalMoves())};
    case Level::Easy:
        return {game.rules().cellAt(beginnerMove(position, dice))};
    case Level::Medium:
        return {game.rules().cellAt(carefulMove(position, dice))};
    case Level::Hard:
        return Planner{limits}.lookAhead(game, effort, dice);
    case Level::Best:
        break;
    }
    return Planner{limits}.think(game, effort, dice);
}

} // namespace
} // namespace engine

Result<Suggestion> suggest(const Game& game, Level level, const Limits& limits) {
    if (game.isOver()) {
        return std::unexpected(Error::GameOver);
    }
    return engine::explain(game, engine::choose(game, level, limits));
}

} // namespace gato
