#include "engine/ideas/zugzwang.h"

#include "engine/ideas/sight.h"

#include <algorithm>
#include <unordered_map>

namespace gato::engine {

namespace {

/// The moves after which the other player can't win at once.
std::vector<Cell> safeMoves(Game& game) {
    std::vector<Cell> moves = game.legalMoves();
    std::erase_if(moves, [&](Cell move) {
        game.play(move).value();
        const bool loses = !game.isOver() && !winningCells(game, *game.turn()).empty();
        game.undo().value();
        return loses;
    });
    return moves;
}

class Waiter {
public:
    Waiter(Game game, Cell threat, Budget& budget)
        : game_(std::move(game)), under_{threat.column, threat.row - 1}, budget_(budget) {}

    /// With the other player to move.
    bool wins() {
        if (const auto known = known_.find(game_.hash()); known != known_.end()) {
            return known->second;
        }
        if (game_.isOver() || !budget_.spend(game_.rules().cellCount())) {
            return false;
        }
        const std::vector<Cell> safe = safeMoves(game_);
        const bool holds =
            safe.empty() ? game_.check(under_) && winningCells(game_, lastMover(game_)).empty()
                         : std::ranges::all_of(safe, [&](Cell move) { return winsAfter(move); });
        return known_[game_.hash()] = holds;
    }

private:
    bool winsAfter(Cell reply) {
        game_.play(reply).value();
        std::vector<Cell> moves = game_.legalMoves();
        // Answering in the same column is how one most often keeps the rows that one needs.
        std::ranges::stable_partition(moves,
                                      [&](Cell move) { return move.column == reply.column; });
        const bool holds =
            std::ranges::any_of(moves, [&](Cell move) { return move != under_ && winsBy(move); });
        game_.undo().value();
        return holds;
    }

    bool winsBy(Cell move) {
        game_.play(move).value();
        const bool holds = wins();
        game_.undo().value();
        return holds;
    }

    Game game_;
    Cell under_;
    Budget& budget_;
    std::unordered_map<std::uint64_t, bool> known_;
};

} // namespace

std::optional<Cell> threatToPlayUnder(const Game& game) {
    Game trial = game;
    if (!game.rules().gravity() || game.isOver() || !winningCells(game, lastMover(game)).empty() ||
        !safeMoves(trial).empty()) {
        return std::nullopt;
    }
    const Cell lowest = std::ranges::min(game.legalMoves(), {}, &Cell::row);
    return Cell{lowest.column, lowest.row + 1};
}

bool winsByWaiting(Game game, Cell threat, Budget budget) {
    return Waiter{std::move(game), threat, budget}.wins();
}

} // namespace gato::engine
