#pragma once

#include "engine/patterns/shape.h"

#include <cstdint>
#include <vector>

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

/// What a set of shapes is worth to a search.
struct Crossing {
    std::int16_t ownWorth = 0;   ///< To the estimate, when their player is to move.
    std::int16_t otherWorth = 0; ///< Likewise, when the other player is.
    std::int16_t attack = 0;     ///< To the appeal of making them.
    std::int16_t defence = 0;    ///< To the appeal of taking their cell from the other player.
    Threat threat = Threat::None;
    /// Renju forbids it, or seems to: a three counts here even if its own four would be a foul.
    bool isFoul = false;
};

struct Weights;

/// Every Crossing, worked out once from the weights.
class Crossings {
public:
    /// With the tuned weights.
    static const Crossings& standard();
    explicit Crossings(const Weights& weights);

    [[nodiscard]] const Weights& weights() const { return weights_; }
    /// The order of the directions does not matter, so many Shapes share an index.
    [[nodiscard]] std::uint16_t indexOf(Shapes shapes) const { return indices_[shapes]; }
    /// Added to an index, it gives the same shapes as X has them under renju.
    [[nodiscard]] std::uint16_t foulOffset() const {
        return static_cast<std::uint16_t>(crossings_.size() / 2);
    }
    [[nodiscard]] const Crossing& operator[](std::uint16_t index) const {
        return crossings_[index];
    }

private:
    const Weights& weights_;
    std::vector<std::uint16_t> indices_;
    std::vector<Crossing> crossings_;
};

} // namespace gato::engine
