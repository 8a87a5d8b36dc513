#include "model/setting_up.h"

#include <tuple>

namespace gato {

Game asSetup(Game game) {
    game.reopen();
    if (game.isOver()) {
        std::ignore = game.undo();
    }
    Setup marks = game.setup();
    for (const Cell cell : game.moves()) {
        marks.push_back({cell, *game.at(cell)});
    }
    return Game::setUp(game.rules(), marks, game.moverOf(game.moves().size())).value();
}

Result<Game> afterPressing(const Game& position, Cell cell, Mark mark) {
    Setup marks = position.setup();
    if (position.at(cell)) {
        while (position.rules().gravity() && position.at({cell.column, cell.row + 1})) {
            ++cell.row;
        }
        std::erase_if(marks, [&](const PlacedMark& placed) { return placed.cell == cell; });
    } else if (const auto target = position.target(cell); target || position.foulAt(cell)) {
        marks.push_back({target.value_or(cell), mark});
    } else {
        return std::unexpected(target.error());
    }
    const auto byCounts = Game::setUp(position.rules(), marks);
    return byCounts ? byCounts : Game::setUp(position.rules(), marks, position.starter());
}

} // namespace gato
