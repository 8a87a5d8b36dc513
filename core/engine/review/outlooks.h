#pragma once

#include "engine/finding.h"

#include <optional>
#include <vector>

namespace gato::engine {

/// What is known of a position's value, for one player.
struct Outlook {
    Value least = Value::Loss;       ///< Proven.
    Value most = Value::Win;         ///< Proven.
    Value expected = Value::Unknown; ///< The value or, failing that, a guess within the range.

    [[nodiscard]] bool isExact() const { return least == most; }
    [[nodiscard]] Outlook forOpponent() const {
        return {opposite(most), opposite(least), opposite(expected)};
    }
};

/// The values along a game of two. A position is worth at least what the move made in it leads to,
/// so each proof tells of its neighbours, and a guess stands only where no proof contradicts it.
class Outlooks {
public:
    explicit Outlooks(const Game& game);

    /// Adds what a search found in the position after `ply` moves.
    void learn(int ply, const Finding& finding);
    /// Adds that no move was better than the one at `ply`, whatever the value.
    void learnThatNoneWasBetter(int ply);

    /// For the player to move after `ply` moves.
    [[nodiscard]] Outlook before(int ply) const { return steps_[ply].outlook; }
    /// For the same player, once the move is made.
    [[nodiscard]] Outlook after(int ply) const { return before(ply + 1).forOpponent(); }
    [[nodiscard]] const std::optional<Finding>& finding(int ply) const {
        return steps_[ply].finding;
    }
    /// Whether the move at `ply` is proven to keep the value.
    [[nodiscard]] bool isSound(int ply) const;

private:
    struct Step {
        Outlook outlook;
        std::optional<Cell> played;
        std::optional<Finding> finding;
        bool noneWasBetter = false;
    };

    void spreadProofs();
    void spreadAcross(int ply);
    [[nodiscard]] Value guessAt(int ply) const;

    std::vector<Step> steps_; ///< One for each position, the last included.
};

} // namespace gato::engine
