#pragma once

#include <gato/gato.h>

#include <algorithm>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace gato::test {

/// Plain minimax over Game, which shares nothing with the solver. It serves one set of rules.
class Minimax {
public:
    /// For the player to move: 0 for a draw, and otherwise `horizon` less the moves to the end,
    /// negative for a loss.
    int score(Game& game) {
        const std::string key = keyOf(game);
        if (const auto known = scores_.find(key); known != scores_.end()) {
            return known->second;
        }
        int best = -horizon;
        for (const Cell move : game.legalMoves()) {
            best = std::max(best, scoreOf(game, move));
        }
        return scores_[key] = best;
    }

    int scoreOf(Game& game, Cell move) {
        const auto mover = game.turn();
        game.play(move).value();
        int after = 0;
        if (!game.isOver()) {
            after = -score(game);
        } else if (game.winner()) {
            after = game.winner() == mover ? horizon : -horizon;
        }
        game.undo().value();
        return after - (after > 0) + (after < 0);
    }

    static std::string keyOf(const Game& game) {
        std::string key(1, letterOf(*game.turn()));
        for (int index = 0; index < game.rules().cellCount(); ++index) {
            const auto mark = game.at(game.rules().cellAt(index));
            key += mark ? letterOf(*mark) : '.';
        }
        return key;
    }

    static Value valueOf(int score) {
        return score > 0 ? Value::Win : score < 0 ? Value::Loss : Value::Draw;
    }
    static std::optional<int> pliesOf(int score) {
        return score == 0 ? std::nullopt : std::optional{horizon - std::abs(score)};
    }

private:
    static constexpr int horizon = 1000;

    std::unordered_map<std::string, int> scores_;
};

/// One game for each unfinished position that can arise under `rules`.
inline std::vector<Game> everyUnfinishedPosition(const Rules& rules) {
    std::vector<Game> games{Game{rules}};
    std::unordered_set<std::string> seen;
    for (std::size_t index = 0; index < games.size(); ++index) {
        for (const Cell move : games[index].legalMoves()) {
            Game next = games[index];
            next.play(move).value();
            if (!next.isOver() && seen.insert(Minimax::keyOf(next)).second) {
                games.push_back(std::move(next));
            }
        }
    }
    return games;
}

} // namespace gato::test
