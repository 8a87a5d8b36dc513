#pragma once

#include "engine/patterns/crossing.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace gato::engine {

/// What the mover must reckon with. Like Nearness, it is an index into Weights.
enum Pressure : std::uint8_t { Calm, DoubleThreatToCome, OpenThreeToAnswer, pressureCount };
/// How a spot lies to a recent move.
enum Nearness : std::uint8_t {
    Apart,
    Touching,
    OneBetween,
    FurtherInLine,
    KnightsMove,
    nearnessCount
};

/// The numbers by which the pattern search judges positions and moves, fitted to its own games by
/// tests/bench/engine/tune.cpp. All are log-odds, in units of 1 / weightScale.
struct Weights {
    static constexpr int weightScale = 256;
    static constexpr int shapeCount = static_cast<int>(Shape::Five);
    /// Shapes from this one up are worth more together than apart.
    static constexpr Shape firstPaired = Shape::ClosedTwo;
    static constexpr int pairedCount = shapeCount - static_cast<int>(firstPaired);

    /// A cell is worth each of its four shapes, and each pair of them.
    struct OfShapes {
        std::array<int, shapeCount> single;
        /// By the greater shape and then the lesser, counted from firstPaired.
        std::array<std::array<int, pairedCount>, pairedCount> pair;
    };
    using OfThreats = std::array<int, threatCount>;

    // The estimate of a position, for the mover.
    int tempo;
    OfShapes own;
    OfShapes other;
    /// For having one cell, and a second, with each threat.
    std::array<OfThreats, 2> ownThreats;
    std::array<OfThreats, 2> otherThreats;

    // The appeal of a move.
    OfShapes attack;
    OfShapes defence;
    std::array<OfThreats, pressureCount> makesThreat;
    std::array<OfThreats, pressureCount> takesThreat;
    std::array<int, nearnessCount> nearOwnMove;
    std::array<int, nearnessCount> nearOtherMove;
};

extern const Weights tunedWeights;

/// Calls `visit` with each number of `table` that counts for `shapes`.
template <typename Table, typename Visit>
void forEachWeight(Table& table, Shapes shapes, Visit visit) {
    constexpr int first = static_cast<int>(Weights::firstPaired);
    for (int direction = 0; direction < 4; ++direction) {
        const auto one = static_cast<int>(shapeOf(shapes, direction));
        visit(table.single[one]);
        for (int earlier = 0; earlier < direction; ++earlier) {
            const auto other = static_cast<int>(shapeOf(shapes, earlier));
            if (std::min(one, other) >= first) {
                visit(table.pair[std::max(one, other) - first][std::min(one, other) - first]);
            }
        }
    }
}

} // namespace gato::engine
