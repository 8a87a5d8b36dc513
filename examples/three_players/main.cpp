// Three players on a 6×4 board: a strategy of our own against two of the library's levels.
#include <gato/gato.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <iostream>

namespace {

/// A strategy is any function from a game to one of its legal moves.
using Strategy = std::function<gato::Cell(const gato::Game&)>;

/// A game is a value, so a move is tried on a copy.
gato::Game after(gato::Game game, gato::Cell move) {
    game.play(move).value();
    return game;
}

bool canWinAtOnce(const gato::Game& game) {
    return std::ranges::any_of(game.legalMoves(), [&](gato::Cell move) {
        return after(game, move).winner() == game.turn();
    });
}

/// Wins if it can. Otherwise it keeps to the centre, and tries to leave the next player no win.
gato::Cell careful(const gato::Game& game) {
    const auto merit = [&](gato::Cell move) {
        const gato::Game next = after(game, move);
        const int offCentre = std::abs(2 * move.column + 1 - game.rules().width()) +
                              std::abs(2 * move.row + 1 - game.rules().height());
        return std::array{next.winner() == game.turn() ? 1 : 0, canWinAtOnce(next) ? 0 : 1,
                          -offCentre};
    };
    return std::ranges::max(game.legalMoves(), {}, merit);
}

Strategy computer(gato::Level level) {
    return [level](const gato::Game& game) {
        return gato::suggest(game, level, {.seed = game.moves().size()}).value().move;
    };
}

void print(const gato::Game& game) {
    for (int row = game.rules().height() - 1; row >= 0; --row) {
        for (int column = 0; column < game.rules().width(); ++column) {
            const auto mark = game.at({column, row});
            std::cout << ' ' << (mark ? gato::letterOf(*mark) : '.');
        }
        std::cout << '\n';
    }
}

} // namespace

int main() {
    const auto rules = gato::Rules::make({.width = 6, .height = 4, .k = 3, .players = 3});
    if (!rules) {
        std::cerr << describe(rules.error()) << '\n';
        return EXIT_FAILURE;
    }
    const std::array<Strategy, 3> seats{careful, computer(gato::Level::Easy),
                                        computer(gato::Level::Random)};

    gato::Game game{*rules};
    while (const auto mark = game.turn()) {
        const gato::Cell move = game.play(seats[indexOf(*mark)](game)).value();
        std::cout << letterOf(*mark) << " plays " << nameOf(move) << '\n';
    }

    print(game);
    if (const auto winner = game.winner()) {
        std::cout << letterOf(*winner) << " wins\n";
    } else {
        std::cout << "Nobody wins\n";
    }
}
