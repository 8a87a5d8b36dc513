#pragma once

#include "support/games.h"

#include <algorithm>
#include <chrono>
#include <random>
#include <set>

namespace gato::test {

/// Time that never runs out, so that a loaded machine changes no answer.
inline Limits unhurried(std::uint64_t seed = 1) {
    return {.time = std::chrono::hours{1}, .seed = seed};
}

inline Limits forNodes(std::uint64_t nodes, std::uint64_t seed = 1) {
    return {.seed = seed, .nodes = nodes};
}

/// Ends a search by its work, and not by the clock. A poll comes about every hundred nodes.
inline Limits forPolls(int polls, std::uint64_t seed = 1) {
    Limits limits = unhurried(seed);
    limits.shouldStop = [polls]() mutable { return --polls < 0; };
    return limits;
}

inline Suggestion suggested(const Game& game, Level level, const Limits& limits = unhurried()) {
    return suggest(game, level, limits).value();
}

inline Game after(Game game, Cell move) {
    game.play(move).value();
    return game;
}

/// The moves with which the player to move makes a line.
inline std::vector<Cell> lineMoves(Game game) {
    auto moves = game.legalMoves();
    std::erase_if(moves, [&](Cell move) {
        game.play(move).value();
        const bool makesLine = !game.line().empty();
        game.undo().value();
        return !makesLine;
    });
    return moves;
}

/// The moves after which the next player cannot make a line.
inline std::vector<Cell> safeMoves(const Game& game) {
    auto moves = game.legalMoves();
    std::erase_if(moves, [&](Cell move) { return !lineMoves(after(game, move)).empty(); });
    return moves;
}

inline bool holds(const std::vector<Cell>& cells, Cell cell) {
    return std::ranges::count(cells, cell) > 0;
}

/// Repeatable random rules and games.
class Chance {
public:
    int between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }
    Cell pick(const std::vector<Cell>& cells) {
        return cells[between(0, static_cast<int>(cells.size()) - 1)];
    }

    Rules rules(int maxSide, int maxPlayers) {
        for (;;) {
            const int players = between(0, 1) == 0 ? 2 : between(2, maxPlayers);
            if (const auto rules = Rules::make({.width = between(1, maxSide),
                                                .height = between(1, maxSide),
                                                .k = between(2, between(4, std::max(4, maxSide))),
                                                .players = players,
                                                .gravity = between(0, 1) == 0,
                                                .misere = between(0, 3) == 0,
                                                .exact = between(0, 2) == 0})) {
                return *rules;
            }
        }
    }

    /// An unfinished game of up to `moves` moves, each random among those that do not end it.
    Game game(const Rules& rules, int moves) {
        Game game = Game::start(rules, markAt(between(0, rules.players() - 1))).value();
        for (int tries = 3 * moves; tries > 0 && std::ssize(game.moves()) < moves; --tries) {
            game.play(pick(game.legalMoves())).value();
            if (game.isOver()) {
                game.undo().value();
            }
        }
        return game;
    }
    Game game(const Rules& rules) { return game(rules, between(0, rules.cellCount())); }

private:
    std::mt19937 random_{2026};
};

} // namespace gato::test
