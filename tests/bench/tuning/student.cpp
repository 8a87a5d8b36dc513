#include "bench/tuning/student.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace gato::tuning {
namespace {

using namespace engine;
using Row = Student::Row;

/// How much an error in the choice of move counts, beside one in the estimate.
constexpr float importanceOfMoves = 0.2F;
/// The appeal of a cell that is no candidate.
constexpr float noAppeal = -50;

void add(Row& __restrict to, const Row& more, float times = 1) {
    for (std::size_t index = 0; index < to.size(); ++index) {
        to[index] += times * more[index];
    }
}

float dot(const Row& one, const Row& other) {
    float sum = 0;
    for (std::size_t index = 0; index < one.size(); ++index) {
        sum += one[index] * other[index];
    }
    return sum;
}

Row rectified(Row row) {
    for (float& value : row) {
        value = value > 0 ? value : 0;
    }
    return row;
}

/// The slopes before rectified(), from those after it and from what it gave.
Row whereActive(Row slopes, const Row& output) {
    for (std::size_t index = 0; index < slopes.size(); ++index) {
        slopes[index] = output[index] > 0 ? slopes[index] : 0;
    }
    return slopes;
}

Row through(const RealWeights::Layer& layer, Row bias, const Row& input) {
    for (std::size_t index = 0; index < bias.size(); ++index) {
        bias[index] += dot(layer[index], input);
    }
    return bias;
}

/// Adds to the slopes of a layer, and returns those of its input.
Row backThrough(const RealWeights::Layer& layer, RealWeights::Layer& layerSlopes, const Row& input,
                const Row& outputSlopes) {
    Row inputSlopes{};
    for (std::size_t index = 0; index < layer.size(); ++index) {
        add(layerSlopes[index], input, outputSlopes[index]);
        add(inputSlopes, layer[index], outputSlopes[index]);
    }
    return inputSlopes;
}

/// The weights have the seer's half first, and a cell here has the mover's.
Row turned(Row row, const Sight& sight) {
    if (sight.isWaiters) {
        std::swap_ranges(row.begin(), row.begin() + featuresPerPlayer,
                         row.begin() + featuresPerPlayer);
    }
    return row;
}

template <typename Table, typename Visit>
void forEachRow(Table& weights, const Sight& sight, Visit visit) {
    const auto shape = static_cast<std::size_t>(sight.shape);
    visit(weights.ofShape[shape]);
    if (sight.pattern) {
        visit(weights.ofPattern[*sight.pattern]);
    }
    if (sight.renjuPlayer) {
        visit(weights.ofRenjuShape[*sight.renjuPlayer][shape]);
    }
}

template <typename Table, typename Visit>
void forEachBias(Table& weights, const Lesson& lesson, Visit visit) {
    visit(weights.summaryBias);
    if (lesson.renjuMover) {
        visit(weights.ofRenjuMover[*lesson.renjuMover]);
    }
    for (std::uint32_t alarms = lesson.alarms; alarms != 0; alarms &= alarms - 1) {
        visit(weights.ofAlarm[std::countr_zero(alarms)]);
    }
}

/// How far a predicted chance is from the wanted one (Kullback-Leibler divergence).
double divergence(double wanted, double predicted) {
    constexpr double least = 1e-6;
    const auto term = [](double one, double other) {
        return one * std::log((one + least) / (other + least));
    };
    return term(wanted, predicted) + term(1 - wanted, 1 - predicted);
}

} // namespace

Student::Student(const RealWeights& weights, const std::vector<Sight>& sights)
    : weights_(weights), sights_(sights), sightSlopes_(sights.size()) {
    ofSight_.reserve(sights.size());
    for (const Sight& sight : sights) {
        Row sum{};
        forEachRow(weights, sight, [&](const Row& row) { add(sum, row); });
        ofSight_.push_back(turned(sum, sight));
    }
}

float Student::answer(const Lesson& lesson) {
    Row least{};
    for (std::size_t index = 0; index < least.size(); ++index) {
        least[index] = -weights_.threshold[index % featuresPerPlayer];
    }
    cells_.resize(lesson.cells.size());
    Row sum{};
    auto sight = lesson.sights.begin();
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        Row features = least;
        for (int left = lesson.cells[index].sightCount; left > 0; --left) {
            add(features, ofSight_[*sight++]);
        }
        cells_[index] = rectified(features);
        add(sum, cells_[index], 1.0F / sumDivisor);
    }
    sum_ = sum;

    Row bias{};
    forEachBias(weights_, lesson, [&](const Row& row) { add(bias, row); });
    summary_ = rectified(through(weights_.summary, bias, sum_));
    priorities_ = through(weights_.priorities, weights_.prioritiesBias, summary_);

    appeals_.assign(cells_.size(), noAppeal);
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        if (const Lesson::Cell& cell = lesson.cells[index]; cell.isCandidate) {
            appeals_[index] = dot(priorities_, cells_[index]);
            for (const int trait : cell.traits) {
                appeals_[index] += weights_.ofTrait[trait];
            }
        }
    }
    return weights_.tempo + dot(weights_.estimate, summary_);
}

Student::Errors Student::study(const Lesson& lesson) {
    const float chance = 1 / (1 + std::exp(-answer(lesson)));
    const Errors errors{.ofEstimate = divergence(lesson.chance, chance),
                        .ofMove = blameMoves(lesson)};
    Row prioritySlopes{};
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        add(prioritySlopes, cells_[index], appealSlopes_[index]);
    }
    blameCells(lesson, blameSummary(lesson, chance - lesson.chance, prioritySlopes));
    return errors;
}

Student::Errors Student::study(std::span<const Lesson> lessons) {
    const auto count = static_cast<double>(lessons.size());
    Errors mean;
    for (const Lesson& lesson : lessons) {
        const Errors errors = study(lesson);
        mean.ofEstimate += errors.ofEstimate / count;
        mean.ofMove += errors.ofMove / count;
    }
    return mean;
}

// The appeals are turned into chances that sum to one (softmax), and the best move should have all.
double Student::blameMoves(const Lesson& lesson) {
    appealSlopes_.assign(cells_.size(), 0);
    if (!lesson.best) {
        return 0;
    }
    const float top = std::ranges::max(appeals_);
    std::ranges::transform(appeals_, appealSlopes_.begin(),
                           [&](float appeal) { return std::exp(appeal - top); });
    const float total = std::reduce(appealSlopes_.begin(), appealSlopes_.end());
    appealSlopes_[*lesson.best] -= total;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        appealSlopes_[index] *= importanceOfMoves / total;
        for (const int trait : lesson.cells[index].traits) {
            slopes_.ofTrait[trait] += appealSlopes_[index];
        }
    }
    return std::log(total) + top - appeals_[*lesson.best];
}

Row Student::blameSummary(const Lesson& lesson, float estimateSlope, const Row& prioritySlopes) {
    slopes_.tempo += estimateSlope;
    add(slopes_.estimate, summary_, estimateSlope);
    add(slopes_.prioritiesBias, prioritySlopes);
    Row slopes = backThrough(weights_.priorities, slopes_.priorities, summary_, prioritySlopes);
    add(slopes, weights_.estimate, estimateSlope);
    slopes = whereActive(slopes, summary_);
    forEachBias(slopes_, lesson, [&](Row& row) { add(row, slopes); });
    return backThrough(weights_.summary, slopes_.summary, sum_, slopes);
}

void Student::blameCells(const Lesson& lesson, const Row& sumSlopes) {
    Row bySum{};
    add(bySum, sumSlopes, 1.0F / sumDivisor);
    Row total{};
    auto sight = lesson.sights.begin();
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        Row slopes = bySum;
        add(slopes, priorities_, appealSlopes_[index]);
        slopes = whereActive(slopes, cells_[index]);
        add(total, slopes);
        for (int left = lesson.cells[index].sightCount; left > 0; --left) {
            add(sightSlopes_[*sight++], slopes);
        }
    }
    for (std::size_t index = 0; index < total.size(); ++index) {
        slopes_.threshold[index % featuresPerPlayer] -= total[index];
    }
}

RealWeights Student::slopes() const {
    RealWeights slopes = slopes_;
    for (std::size_t index = 0; index < sights_.size(); ++index) {
        const Row ofSight = turned(sightSlopes_[index], sights_[index]);
        forEachRow(slopes, sights_[index], [&](Row& row) { add(row, ofSight); });
    }
    return slopes;
}

} // namespace gato::tuning
