#include "brain/marks.h"

#include <algorithm>

namespace gato::brain {

bool Marks::holds(Cell cell) const {
    return std::ranges::count(own, cell) + std::ranges::count(opponent, cell) > 0;
}

bool Marks::remove(Cell cell) {
    return std::erase(own, cell) + std::erase(opponent, cell) > 0;
}

std::expected<Game, std::string_view> Marks::toGame(const Rules& rules) const {
    const Mark ownMark = own.size() < opponent.size() ? Mark::O : Mark::X;
    Setup setup;
    for (const Cell cell : own) {
        setup.push_back({cell, ownMark});
    }
    for (const Cell cell : opponent) {
        setup.push_back({cell, rules.after(ownMark)});
    }
    const auto game = Game::setUp(rules, setup, ownMark);
    if (!game) {
        return std::unexpected(describe(Error::GameOver));
    }
    if (own.empty() || opponent.empty()) {
        return *game;
    }
    // The search looks near the latest moves first, so it is told which they were.
    std::erase_if(setup, [&](const PlacedMark& placed) {
        return placed.cell == own.back() || placed.cell == opponent.back();
    });
    auto earlier = Game::setUp(rules, setup, ownMark);
    const bool leadsHere = earlier && earlier->play(own.back()) && earlier->play(opponent.back());
    return leadsHere ? *earlier : *game;
}

} // namespace gato::brain
