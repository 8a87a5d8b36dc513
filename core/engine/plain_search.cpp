#include "engine/plain_search.h"

#include "engine/endings.h"

#include <algorithm>

namespace gato::engine {
namespace {

/// More random games than this for each move no longer change the choice.
constexpr int mostRounds = 2'000;

/// 1 if the player to move wins a random game that starts with `move`, -1 if another does.
int playOut(Game game, Cell move, Budget& budget, Dice& dice) {
    const Mark mover = *game.turn();
    game.play(move).value();
    while (budget.spend() && !game.isOver()) {
        const auto legal = game.legalMovesView();
        game.play(legal[dice.below(static_cast<int>(legal.size()))]).value();
    }
    if (!game.winner()) {
        return 0;
    }
    return game.winner() == mover ? 1 : -1;
}

bool losesAtOnce(const Game& game, Cell move) {
    const Game next = after(game, move);
    return next.winner() || winningMove(next);
}

} // namespace

Finding searchPlainly(const Game& game, Budget budget, Dice& dice) {
    if (const auto win = winningMove(game)) {
        return {.move = *win, .estimate = 1};
    }
    auto moves = game.legalMoves();
    dice.shuffle(moves);
    const Cell anyMove = moves.front();
    std::erase_if(moves, [&](Cell move) { return losesAtOnce(game, move); });
    if (moves.empty()) {
        return {.move = anyMove, .estimate = -1};
    }
    std::vector<int> totals(moves.size());
    int rounds = 0;
    for (; rounds < mostRounds && !budget.isSpent(); ++rounds) {
        for (std::size_t index = 0; index < moves.size() && !budget.isSpent(); ++index) {
            totals[index] += playOut(game, moves[index], budget, dice);
        }
    }
    const auto best = std::ranges::max_element(totals);
    return {.move = moves[best - totals.begin()], .estimate = 1.0 * *best / std::max(1, rounds)};
}

} // namespace gato::engine
