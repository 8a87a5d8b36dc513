#include "engine/marks.h"

namespace gato::engine {

std::vector<PlacedMark> marksOn(const Game& game) {
    std::vector<PlacedMark> marks;
    marks.reserve(markCount(game));
    for (int row = game.rules().height() - 1; row >= 0; --row) {
        for (int column = 0; column < game.rules().width(); ++column) {
            if (const auto mark = game.at({column, row})) {
                marks.push_back({{column, row}, *mark});
            }
        }
    }
    return marks;
}

int markCount(const Game& game) {
    return static_cast<int>(game.setup().size() + game.moves().size());
}

int freeCells(const Game& game) {
    return game.rules().cellCount() - markCount(game);
}

Mark firstMoverOf(const Game& game) {
    const std::size_t players = game.rules().players();
    return game.moverOf(players - game.setup().size() % players);
}

} // namespace gato::engine
