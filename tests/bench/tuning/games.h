#pragma once

#include "bench/engine/variant.h"
#include "engine/dice.h"
#include "engine/score.h"

#include <cstdint>
#include <iosfwd>
#include <vector>

namespace gato::tuning {

using bench::Variant;

/// A game of the engine against itself.
struct PractisedGame {
    /// What was played, and what a search made of the position before it, if there was one.
    struct Step {
        int played = -1;
        engine::Scored best;
    };

    Variant variant = Variant::Freestyle;
    std::vector<Step> steps;
};

/// Plays from a roughly even opening, with so many nodes a move, until the end is plain.
[[nodiscard]] PractisedGame practise(std::uint64_t nodes, engine::Dice& dice);

/// A game is one line of numbers.
std::ostream& operator<<(std::ostream& out, const PractisedGame& game);
std::istream& operator>>(std::istream& in, PractisedGame& game);

} // namespace gato::tuning
