#include "engine/marks.h"

namespace gato::engine {
namespace {

template <typename Visit>
void forEachMark(const Game& game, Visit visit) {
    for (int row = game.rules().height() - 1; row >= 0; --row) {
        for (int column = 0; column < game.rules().width(); ++column) {
            if (const auto mark = game.at({column, row})) {
                visit(PlacedMark{{column, row}, *mark});
            }
        }
    }
}

} // namespace

std::vector<PlacedMark> marksOn(const Game& game) {
    std::vector<PlacedMark> marks;
    marks.reserve(game.moves().size());
    forEachMark(game, [&](PlacedMark mark) { marks.push_back(mark); });
    return marks;
}

int markCount(const Game& game) {
    int count = 0;
    forEachMark(game, [&](PlacedMark) { ++count; });
    return count;
}

int freeCells(const Game& game) {
    return game.rules().cellCount() - markCount(game);
}

} // namespace gato::engine
