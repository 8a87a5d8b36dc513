#include "engine/coverage.h"

#include "engine/general/position.h"
#include "engine/patterns/board.h"
#include "engine/solver/solver.h"

namespace gato::engine {

Coverage Coverage::of(const Game& game) {
    return {.thumb = Position::scopeAtAGlance.covers(game.rules()),
            .general = Position::scope.covers(game.rules()),
            .patterns = Board::scope.covers(game.rules()),
            .solver = solver::Solver::covers(game)};
}

} // namespace gato::engine
