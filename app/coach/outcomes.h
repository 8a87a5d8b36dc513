#pragma once

#include <gato/engine.h>

#include <map>

namespace gato {

/// What a move is proven to lead to with best play, for the player who makes it.
struct Outcome {
    Value value = Value::Draw;
    /// That player's own moves until the win or loss, this one included; none until that is proven.
    std::optional<int> moves = std::nullopt;
    std::optional<int> percent = std::nullopt; ///< Their chance, where nothing is proven.

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

using OutcomeByMove = std::map<Cell, Outcome>;

/// The proven moves of `analysis`.
OutcomeByMove outcomesIn(const Analysis& analysis);

/// What the first move of `line` leads to, or is likely to.
Outcome outcomeOf(const BestLine& line);

/// Outcomes as they are shown. On a large board, signs on every losing move would swamp the few
/// that matter, so those are told in words. So would signs on every slow win.
struct OutcomeSigns {
    /// What is known of the moves without a sign.
    enum class Rest { None, Unproven, Loses, LosesOrUnproven, MayWinLater };

    static OutcomeSigns of(const Game& position, const OutcomeByMove& proven);

    /// With Value::Unknown for a move that is not proven, where nearly all others lose.
    OutcomeByMove byMove;
    Rest rest = Rest::None;
};

} // namespace gato
