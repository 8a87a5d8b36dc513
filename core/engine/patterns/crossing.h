#pragma once

#include "engine/patterns/shape.h"

#include <cstdint>
#include <span>

namespace gato::engine {

/// What a mark on an empty cell would threaten, taking its four directions together.
enum class Threat : std::uint8_t {
    None,
    TwoTwos,     ///< Two shapes that can each become a threat.
    Three,       ///< An open three, which must be answered.
    DoubleThree, ///< Two open threes.
    Four,        ///< A four, which must be blocked.
    FourAndMore, ///< A four, and a shape that can become another threat.
    FourThree,   ///< A four and an open three.
    Unstoppable, ///< An open four, or two fours.
    Five,        ///< A line.
};
constexpr int threatCount = static_cast<int>(Threat::Five) + 1;

/// One player's shapes at a cell, four bits for each direction.
using Shapes = std::uint16_t;

constexpr Shape shapeOf(Shapes shapes, int direction) {
    return static_cast<Shape>((shapes >> 4 * direction) & 15);
}

/// What the shapes at a cell say of renju's fouls.
enum class Legality : std::uint8_t {
    Legal,
    Doubtful, ///< Two threes, which are a foul unless the Referee finds one of them false.
    Foul,
};

/// What a player's shapes at a cell come to. Doubtful threes alone are no threat.
struct Crossing {
    Threat threat = Threat::None;
    Legality legality = Legality::Legal;
};

/// The Crossing of every Shapes, for a player who can make fouls or for one who cannot.
[[nodiscard]] std::span<const Crossing> crossingsFor(bool hasFouls);

} // namespace gato::engine
