#include "engine/patterns/crossing.h"

#include <algorithm>
#include <array>
#include <vector>

namespace gato::engine {
namespace {

using Four = std::array<int, 4>;

Shapes packed(const Four& shapes) {
    return static_cast<Shapes>(shapes[0] | shapes[1] << 4 | shapes[2] << 8 | shapes[3] << 12);
}

Threat threatOf(Shape best, Shape second) {
    using enum Shape;
    if (best == Five) {
        return Threat::Five;
    }
    if (best == OpenFour || second == ClosedFour) {
        return Threat::Unstoppable;
    }
    if (best == ClosedFour) {
        if (second >= OpenThree) {
            return Threat::FourThree;
        }
        return second >= OpenTwo ? Threat::FourAndMore : Threat::Four;
    }
    if (best >= OpenThree) {
        return second >= OpenThree ? Threat::DoubleThree : Threat::Three;
    }
    return second >= OpenTwo ? Threat::TwoTwos : Threat::None;
}

bool hasTwo(const Four& shapes, Shape least, Shape most) {
    return std::ranges::count_if(shapes, [&](int shape) {
               return shape >= static_cast<int>(least) && shape <= static_cast<int>(most);
           }) > 1;
}

/// @pre `shapes` are in rising order.
Crossing crossingOf(const Four& shapes, bool hasFouls) {
    if (std::ranges::count(shapes, static_cast<int>(Shape::Five)) > 0) {
        return {Threat::Five};
    }
    const auto best = static_cast<Shape>(shapes[3]);
    if (hasFouls && (best == Shape::Foul || hasTwo(shapes, Shape::ClosedFour, Shape::OpenFour))) {
        return {Threat::None, Legality::Foul};
    }
    const Threat threat = threatOf(best, static_cast<Shape>(shapes[2]));
    if (hasFouls && hasTwo(shapes, Shape::OpenThree, Shape::WideThree)) {
        return {threat >= Threat::Four ? threat : Threat::None, Legality::Doubtful};
    }
    return {threat};
}

std::vector<Crossing> allCrossings(bool hasFouls) {
    std::vector<Crossing> crossings(std::size_t{1} << 16);
    for (int a = 0; a < shapeCount; ++a) {
        for (int b = a; b < shapeCount; ++b) {
            for (int c = b; c < shapeCount; ++c) {
                for (int d = c; d < shapeCount; ++d) {
                    Four shapes{a, b, c, d};
                    const Crossing crossing = crossingOf(shapes, hasFouls);
                    do {
                        crossings[packed(shapes)] = crossing;
                    } while (std::ranges::next_permutation(shapes).found);
                }
            }
        }
    }
    return crossings;
}

} // namespace

std::span<const Crossing> crossingsFor(bool hasFouls) {
    if (hasFouls) {
        static const auto withFouls = allCrossings(true);
        return withFouls;
    }
    static const auto withoutFouls = allCrossings(false);
    return withoutFouls;
}

} // namespace gato::engine
