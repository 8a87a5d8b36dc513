#include "bench/tuning/training.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <ostream>

namespace gato::tuning {
namespace {

using namespace engine;
using Flat = std::array<float, weightCount>;
using WholeFlat = std::array<std::int16_t, weightCount>;

constexpr std::size_t batchSize = 512;
/// One lesson in so many is kept for the test.
constexpr std::size_t testShare = 40;
/// The size of the first steps; it falls evenly to nothing.
constexpr float firstRate = 0.01F;
constexpr float firstRateToRefine = 0.002F;
/// Each step takes this much of its size off every weight, so that unneeded ones fade.
constexpr float decay = 0.02F;

/// Small random numbers, so that the features come to differ.
RealWeights firstWeights(Dice& dice) {
    RealWeights weights{};
    const auto scatter = [&](Student::Row& row, float width) {
        constexpr int steps = 1000;
        for (float& weight : row) {
            weight = width * static_cast<float>(dice.below(2 * steps + 1) - steps) / steps;
        }
    };
    for (std::size_t shape = 0; shape < weights.ofShape.size(); ++shape) {
        scatter(weights.ofShape[shape], 0.05F * static_cast<float>(shape + 1));
    }
    for (Student::Row& row : weights.summary) {
        scatter(row, 0.25F);
    }
    weights.summaryBias.fill(0.2F);
    scatter(weights.estimate, 0.2F);
    scatter(weights.prioritiesBias, 0.2F);
    return weights;
}

/// Gradient descent in which each weight's step is scaled by its usual slope (AdamW).
class Descent {
public:
    void step(RealWeights& weights, const RealWeights& slopes, float rate) {
        constexpr float meanMemory = 10;
        constexpr float squareMemory = 500;
        constexpr float leastSlope = 1e-3F;
        auto values = std::bit_cast<Flat>(weights);
        const auto slope = std::bit_cast<Flat>(slopes);
        steps_ += 1;
        for (std::size_t index = 0; index < values.size(); ++index) {
            mean_[index] += (slope[index] - mean_[index]) / meanMemory;
            square_[index] +=
                (slope[index] * slope[index] - square_[index]) / std::min(steps_, squareMemory);
            values[index] -= rate * (mean_[index] / (std::sqrt(square_[index]) + leastSlope) +
                                     decay * values[index]);
        }
        weights = std::bit_cast<RealWeights>(values);
        for (float& threshold : weights.threshold) {
            threshold = std::max(threshold, 0.0F);
        }
    }

private:
    Flat mean_{};
    Flat square_{};
    float steps_ = 0;
};

} // namespace

RealWeights train(const Lessons& lessons, int passes, Start start, std::ostream& log) {
    const std::span all{lessons.all()};
    const std::size_t testSize = all.size() / testShare;
    std::vector<std::size_t> order(all.size() - testSize);
    std::iota(order.begin(), order.end(), testSize);
    const std::size_t batches = order.size() / batchSize;

    Dice dice{1};
    RealWeights weights = start == Start::Afresh ? firstWeights(dice) : real(tunedWeights);
    const float rate = start == Start::Afresh ? firstRate : firstRateToRefine;
    Descent descent;
    const std::size_t steps = batches * passes;
    for (std::size_t stepsLeft = steps; stepsLeft > 0;) {
        dice.shuffle(order);
        for (std::size_t batch = 0; batch < batches; ++batch, --stepsLeft) {
            Student student{weights, lessons.sights()};
            for (const std::size_t index : std::span{order}.subspan(batch * batchSize, batchSize)) {
                student.study(all[index]);
            }
            descent.step(weights, student.slopes(),
                         rate * static_cast<float>(stepsLeft) / static_cast<float>(steps));
        }
        const auto errors = Student{weights, lessons.sights()}.study(all.first(testSize));
        log << "Mean error of estimates " << errors.ofEstimate << ", of moves " << errors.ofMove
            << '\n';
    }
    return weights;
}

Weights rounded(const RealWeights& weights) {
    WholeFlat whole{};
    std::ranges::transform(std::bit_cast<Flat>(weights), whole.begin(), [](float weight) {
        return static_cast<std::int16_t>(std::lround(weight * weightScale));
    });
    return std::bit_cast<Weights>(whole);
}

RealWeights real(const Weights& weights) {
    Flat flat{};
    std::ranges::transform(
        std::bit_cast<WholeFlat>(weights), flat.begin(),
        [](std::int16_t weight) { return static_cast<float>(weight) / weightScale; });
    return std::bit_cast<RealWeights>(flat);
}

} // namespace gato::tuning
