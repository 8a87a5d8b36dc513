#include "brain/marks.h"

#include <algorithm>
#include <optional>
#include <random>

namespace gato::brain {
namespace {

/// A shuffled six strands its two ends one time in fifteen.
constexpr int ordersToTry = 100;

/// Plays the marks in turn, putting off each that would end the game: with exactly five, a longer
/// run must not be built through five in a row.
std::optional<Game> replay(const Rules& rules, std::vector<Cell> next, std::vector<Cell> waiting) {
    Game game{rules};
    const auto playsOn = [&](Cell cell) {
        return game.play(cell) && (game.status() != Status::Won || !game.undo());
    };
    for (; !next.empty(); next.swap(waiting)) {
        const auto played = std::ranges::find_if(next, playsOn);
        if (played == next.end()) {
            return std::nullopt;
        }
        next.erase(played);
    }
    return game;
}

} // namespace

bool Marks::holds(Cell cell) const {
    return std::ranges::count(own, cell) + std::ranges::count(opponent, cell) > 0;
}

bool Marks::remove(Cell cell) {
    return std::erase(own, cell) + std::erase(opponent, cell) > 0;
}

std::expected<Game, std::string_view> Marks::toGame(const Rules& rules) const {
    const bool ownStarted = own.size() == opponent.size();
    if (!ownStarted && own.size() + 1 != opponent.size()) {
        return std::unexpected("It is not my turn: the opponent must have as many marks as I "
                               "have, or one more.");
    }
    auto first = ownStarted ? own : opponent;
    auto second = ownStarted ? opponent : own;
    std::minstd_rand random;
    for (int attempt = 0; attempt < (rules.exact() ? ordersToTry : 1); ++attempt) {
        if (auto game = replay(rules, first, second)) {
            return *std::move(game);
        }
        std::ranges::shuffle(first, random);
        std::ranges::shuffle(second, random);
    }
    return std::unexpected(describe(Error::GameOver));
}

} // namespace gato::brain
