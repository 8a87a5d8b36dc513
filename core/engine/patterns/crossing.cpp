#include "engine/patterns/crossing.h"

#include "engine/patterns/weights.h"

#include <algorithm>
#include <array>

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

/// @pre `shapes` are in rising order.
Crossing crossingOf(const Four& shapes, const Weights& weights) {
    if (shapes[3] == static_cast<int>(Shape::Foul)) {
        const bool wins = std::ranges::count(shapes, static_cast<int>(Shape::Five)) > 0;
        return wins ? Crossing{.threat = Threat::Five} : Crossing{.isFoul = true};
    }
    const Threat threat = threatOf(static_cast<Shape>(shapes[3]), static_cast<Shape>(shapes[2]));
    if (threat == Threat::Five) { // No search weighs a position with such a cell.
        return {.threat = threat};
    }
    const auto sum = [&](const Weights::OfShapes& table) {
        int total = 0;
        forEachWeight(table, packed(shapes), [&](int weight) { total += weight; });
        return static_cast<std::int16_t>(total);
    };
    return {sum(weights.own), sum(weights.other), sum(weights.attack), sum(weights.defence),
            threat};
}

bool hasTwoFoursOrThrees(const Four& shapes) {
    const auto count = [&](Shape least, Shape most) {
        return std::ranges::count_if(shapes, [&](int shape) {
            return shape >= static_cast<int>(least) && shape <= static_cast<int>(most);
        });
    };
    return count(Shape::ClosedFour, Shape::OpenFour) > 1 ||
           count(Shape::OpenThree, Shape::WideThree) > 1;
}

} // namespace

const Crossings& Crossings::standard() {
    static const Crossings crossings{tunedWeights};
    return crossings;
}

Crossings::Crossings(const Weights& weights) : weights_(weights), indices_(std::size_t{1} << 16) {
    constexpr int last = static_cast<int>(Shape::Foul);
    std::vector<Crossing> underRenju;
    for (int a = 0; a <= last; ++a) {
        for (int b = a; b <= last; ++b) {
            for (int c = b; c <= last; ++c) {
                for (int d = c; d <= last; ++d) {
                    Four shapes{a, b, c, d};
                    const auto index = static_cast<std::uint16_t>(crossings_.size());
                    const Crossing crossing = crossingOf(shapes, weights);
                    const bool isFoul =
                        crossing.threat != Threat::Five && hasTwoFoursOrThrees(shapes);
                    crossings_.push_back(crossing);
                    underRenju.push_back(isFoul ? Crossing{.isFoul = true} : crossing);
                    do {
                        indices_[packed(shapes)] = index;
                    } while (std::ranges::next_permutation(shapes).found);
                }
            }
        }
    }
    crossings_.insert(crossings_.end(), underRenju.begin(), underRenju.end());
}

} // namespace gato::engine
