#include "engine/endings.h"

namespace gato::engine {

Game after(Game game, Cell move) {
    game.play(move).value();
    return game;
}

Value resultFor(const Game& game, Mark mark) {
    if (!game.winner()) {
        return Value::Draw;
    }
    return game.winner() == mark ? Value::Win : Value::Loss;
}

std::optional<Cell> winningMove(Game game) {
    const auto mover = game.turn();
    for (const Cell move : game.legalMoves()) {
        game.play(move).value();
        if (game.winner() == mover) {
            return move;
        }
        game.undo().value();
    }
    return std::nullopt;
}

bool allowsWin(const Game& game, Cell move) {
    return winningMove(after(game, move)).has_value();
}

} // namespace gato::engine
