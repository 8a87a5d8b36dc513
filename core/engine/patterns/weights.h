#pragma once

#include "engine/patterns/shape.h"
#include "engine/patterns/tactics.h"

#include <array>
#include <cstddef>
#include <cstdint>

namespace gato::engine {

/// The network's numbers are whole, in units of one part in this many. So are its estimate and its
/// appeal, which are log-odds.
constexpr int weightScale = 256;

/// A cell's features are this many numbers: the first half for one player, the rest for the other.
constexpr std::size_t featureCount = 32;
constexpr std::size_t featuresPerPlayer = featureCount / 2;
/// The sum of all cells' features is divided by this.
constexpr int sumDivisor = 8;

/// All that the Network has learnt. The trainer keeps the same in floating point.
template <typename Number>
struct WeightsOf {
    using Row = std::array<Number, featureCount>;
    /// Each of its rows makes one number of the next layer.
    using Layer = std::array<Row, featureCount>;

    // What a player's marks on one line add to a cell's features, that player's half first.
    std::array<Row, shapeCount> ofShape;
    std::array<Row, ShapeTable::patternCount> ofPattern;
    std::array<std::array<Row, shapeCount>, 2> ofRenjuShape; ///< For X and for O.
    /// A feature counts by how far it exceeds this, which is never negative.
    std::array<Number, featuresPerPlayer> threshold;

    // The summary of the position, from the sum of all cells and from the threats on the board.
    Layer summary;
    Row summaryBias;
    std::array<Row, 2> ofRenjuMover;
    std::array<Row, alarmCount> ofAlarm;

    // The estimate, from the summary.
    Row estimate;
    Number tempo;

    // A move's appeal: its cell's features, weighed by what the summary says matters now.
    Layer priorities;
    Row prioritiesBias;
    std::array<Number, traitCount> ofTrait;
};

using Weights = WeightsOf<std::int16_t>;
constexpr std::size_t weightCount = sizeof(Weights) / sizeof(std::int16_t);

extern const Weights tunedWeights;

} // namespace gato::engine
