#pragma once

#include "bench/tuning/lessons.h"
#include "engine/patterns/weights.h"

#include <span>
#include <vector>

namespace gato::tuning {

using RealWeights = engine::WeightsOf<float>;

/// The engine's Network in floating point, which can also tell how to do better (backpropagation).
class Student {
public:
    using Row = RealWeights::Row;

    /// How far an answer is from its lesson, in nats.
    struct Errors {
        double ofEstimate = 0;
        double ofMove = 0;
    };

    /// Both must outlive it.
    Student(const RealWeights& weights, const std::vector<Sight>& sights);

    /// The estimate, in log-odds.
    float answer(const Lesson& lesson);
    /// For each cell of the lesson last answered that is a candidate, in log-odds.
    [[nodiscard]] std::span<const float> appeals() const { return appeals_; }

    /// Answers a lesson, and notes how each weight added to the errors.
    Errors study(const Lesson& lesson);
    /// The same for each of them. It returns the mean errors.
    Errors study(std::span<const Lesson> lessons);
    /// The slope of the errors by each weight, summed over the lessons studied.
    [[nodiscard]] RealWeights slopes() const;

private:
    double blameMoves(const Lesson& lesson);
    Row blameSummary(const Lesson& lesson, float estimateSlope, const Row& prioritySlopes);
    void blameCells(const Lesson& lesson, const Row& sumSlopes);

    const RealWeights& weights_;
    const std::vector<Sight>& sights_;
    std::vector<Row> ofSight_;

    // The steps of the last answer.
    std::vector<Row> cells_;
    Row sum_{};
    Row summary_{};
    Row priorities_{};
    std::vector<float> appeals_;

    std::vector<float> appealSlopes_;
    std::vector<Row> sightSlopes_;
    RealWeights slopes_{};
};

} // namespace gato::tuning
