#pragma once

#include "engine/team.h"

namespace gato::engine {

/// A review being made.
struct Review {
    Team& team;
    const Game& game;
    std::uint64_t seed;
    /// One for each move, with its mark, and at first without a verdict.
    std::vector<Judgement> judgements;

    /// The game after its first `moves` moves.
    [[nodiscard]] Game positionAt(int moves) const;
    [[nodiscard]] Dice diceFor(const Game& position) const { return Dice{seed ^ position.hash()}; }
    [[nodiscard]] Suggestion explain(const Game& position, const Finding& finding) const;
};

/// By the value of each position.
void judgeTwoPlayers(Review& review, Budget budget);
/// Three or more players have no exact value, so this looks for what is plain: a line not made,
/// and a line needlessly left to the next player.
void judgeSeveralPlayers(Review& review, Budget budget);

} // namespace gato::engine
