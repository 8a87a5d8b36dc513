#pragma once

#include <gato/game.h>

#include <expected>
#include <string_view>
#include <vector>

namespace gato::brain {

/// The board as the protocol gives it: whose marks are where, in no certain order.
struct Marks {
    std::vector<Cell> own;
    std::vector<Cell> opponent;

    [[nodiscard]] bool holds(Cell cell) const;
    /// Whether there was a mark to remove.
    bool remove(Cell cell);
    /// The same marks, as the opponent sees them.
    [[nodiscard]] Marks swapped() const { return {opponent, own}; }

    /// This board with the brain to move, or why nobody can.
    [[nodiscard]] std::expected<Game, std::string_view> toGame(const Rules& rules) const;
};

} // namespace gato::brain
