#include "engine/patterns/network.h"

#include "engine/patterns/tactics.h"
#include "engine/patterns/vectors.h"

#include <algorithm>
#include <bit>
#include <map>
#include <mutex>
#include <utility>

// The loops below are written for the compiler to turn into vector instructions.
namespace gato::engine {
namespace {

using Features = Network::Features;
using Row = Weights::Row;

constexpr const Weights& weights = tunedWeights;
/// A layer's numbers are held within this, so that they fit 16 bits on the most crowded board.
constexpr int largestValue = 16 * 1024;
/// A move changes at most this many cells.
constexpr std::size_t mostChanges = std::size_t{2} * directionCount * ShapeTable::maxK;

void add(Row& to, const Row& more) {
    for (std::size_t index = 0; index < featureCount; ++index) {
        to[index] = static_cast<std::int16_t>(to[index] + more[index]);
    }
}

/// A negative number counts as zero (ReLU).
std::int16_t rectified(std::int16_t value) {
    return value > 0 ? value : std::int16_t{0};
}

/// From X's half first to that of `player`, or back.
Row turned(const Row& row, int player) {
    const auto middle = row.begin() + player * featuresPerPlayer;
    Row result{};
    std::ranges::rotate_copy(row, middle, result.begin());
    return result;
}

/// What a cell saw before a move, and what it sees now, for X and for O.
struct Change {
    std::array<const Features*, 2> lost;
    std::array<const Features*, 2> gained;
};

/// Makes a cell's features `after` a change, and adds to `growth` what that does to their sum.
void apply(const Change& change, const Features& before, Features& __restrict after,
           Features& __restrict growth) {
    const auto [lostByX, lostByO] = change.lost;
    const auto [gainedByX, gainedByO] = change.gained;
    for (std::size_t index = 0; index < featureCount; ++index) {
        const auto feature =
            static_cast<std::int16_t>(before[index] - (*lostByX)[index] - (*lostByO)[index] +
                                      (*gainedByX)[index] + (*gainedByO)[index]);
        growth[index] = static_cast<std::int16_t>(growth[index] + rectified(feature) -
                                                  rectified(before[index]));
        after[index] = feature;
    }
}

/// The sum of `values`, each rectified and multiplied by its factor.
int weighed(const Row& values, const Row& factors) {
    int sum = 0;
    for (std::size_t index = 0; index < featureCount; ++index) {
        sum += rectified(values[index]) * factors[index];
    }
    return sum;
}

std::int16_t narrowed(int value) {
    return static_cast<std::int16_t>(std::clamp(value, -largestValue, largestValue));
}

Row through(const Weights::Layer& layer, const Row& bias, const Row& input) {
    Row output{};
    vectorised([&] {
        std::array<int, featureCount> sums{};
        for (std::size_t index = 0; index < featureCount; ++index) {
            sums[index] = weighed(input, layer[index]);
        }
        for (std::size_t index = 0; index < featureCount; ++index) {
            output[index] = narrowed(bias[index] + sums[index] / weightScale);
        }
    });
    return output;
}

std::vector<Features> featuresOfSights(const ShapeTable& table, int player) {
    std::vector<Features> all(table.sightCount());
    for (unsigned sight = 0; sight < table.sightCount(); ++sight) {
        if (!table.hasMarks(sight)) {
            continue;
        }
        const auto shape = static_cast<std::size_t>(table.shapeOf(player, sight));
        Row row = weights.ofShape[shape];
        if (const auto pattern = table.patternOf(sight)) {
            add(row, weights.ofPattern[*pattern]);
        }
        if (table.hasFouls()) {
            add(row, weights.ofRenjuShape[player][shape]);
        }
        all[sight] = {turned(row, player)};
    }
    return all;
}

/// Worked out once for each table and player.
const Features* sharedFeaturesOfSights(const ShapeTable& table, int player) {
    static std::mutex mutex;
    static std::map<std::pair<const ShapeTable*, int>, std::vector<Features>> known;
    const std::scoped_lock lock{mutex};
    auto& features = known[{&table, player}];
    if (features.empty()) {
        features = featuresOfSights(table, player);
    }
    return features.data();
}

} // namespace

Network::Network(const Board& board)
    : board_(board), ofSight_{sharedFeaturesOfSights(board.shapeTable(), 0),
                              sharedFeaturesOfSights(board.shapeTable(), 1)},
      lines_(board.lines()), firstMover_(board.mover()), firstEmptyCount_(board.emptyCount()) {
    const ShapeTable& table = board.shapeTable();
    Features least{};
    for (std::size_t index = 0; index < featureCount; ++index) {
        least[index] = static_cast<std::int16_t>(-weights.threshold[index % featuresPerPlayer]);
    }
    Step first{.key = board.key(), .versionsEnd = static_cast<std::size_t>(board.emptyCount())};
    versions_.reserve(first.versionsEnd);
    board.empty().forEach([&](int spot) {
        Features cell = least;
        for (int direction = 0; direction < directionCount; ++direction) {
            const auto sights = table.sightsAt(lines_.around(spot, direction, table.reach()));
            add(cell, ofSight_[0][sights[0]]);
            add(cell, ofSight_[1][sights[1]]);
        }
        for (std::size_t index = 0; index < featureCount; ++index) {
            first.sums[index] += rectified(cell[index]);
        }
        versionAt_[spot] = static_cast<std::uint16_t>(versions_.size());
        versions_.push_back(cell);
    });
    steps_.push_back(first);
}

[[gnu::always_inline]] inline void Network::follow(int spot, std::uint64_t key) {
    const ShapeTable& table = board_.shapeTable();
    const int player = mover();
    std::size_t next = steps_.back().versionsEnd;
    if (versions_.size() < next + mostChanges) {
        versions_.resize(next + mostChanges);
        origins_.resize(versions_.size());
    }
    Features growth{};
    const auto change = [&](int other, std::uint64_t cells, int bitOfSpot) {
        const auto now = table.sightsAt(cells);
        const auto then = table.sightsAt(cells ^ std::uint64_t{1} << (bitOfSpot + player));
        apply({.lost = {ofSight_[0] + then[0], ofSight_[1] + then[1]},
               .gained = {ofSight_[0] + now[0], ofSight_[1] + now[1]}},
              versions_[versionAt_[other]], versions_[next], growth);
        origins_[next] = {static_cast<std::uint16_t>(other), versionAt_[other]};
        versionAt_[other] = static_cast<std::uint16_t>(next++);
    };
    lines_.flip(spot, player);
    for (int direction = 0; direction < directionCount; ++direction) {
        lines_.forEachEmptyNear(spot, direction, table.reach(), change);
    }
    Step& step = steps_.emplace_back(Step{.key = key, .move = spot, .versionsEnd = next});
    const Step& previous = steps_[steps_.size() - 2];
    const Features& taken = versions_[versionAt_[spot]];
    for (std::size_t index = 0; index < featureCount; ++index) {
        step.sums[index] = previous.sums[index] + growth[index] - rectified(taken[index]);
    }
}

void Network::takeBack() {
    const int move = steps_.back().move;
    const std::size_t end = steps_.back().versionsEnd;
    steps_.pop_back();
    lines_.flip(move, mover());
    for (std::size_t version = steps_.back().versionsEnd; version < end; ++version) {
        versionAt_[origins_[version].spot] = origins_[version].previous;
    }
}

void Network::catchUp() {
    const int goal = firstEmptyCount_ - board_.emptyCount();
    while (depth() > goal || steps_.back().key != board_.earlierKey(goal - depth())) {
        takeBack();
    }
    for (int ago = goal - depth() - 1; ago >= 0; --ago) {
        vectorised([&] { follow(board_.recentMove(ago), board_.earlierKey(ago)); });
    }
}

const Row& Network::summary() {
    catchUp();
    Step& step = steps_.back();
    if (std::exchange(step.hasSummary, true)) {
        return step.summary;
    }
    Row input{};
    for (std::size_t index = 0; index < featureCount; ++index) {
        input[index] = narrowed(step.sums[index] / sumDivisor);
    }
    Row bias = weights.summaryBias;
    if (board_.shapeTable().hasFouls()) {
        add(bias, weights.ofRenjuMover[board_.mover()]);
    }
    for (std::uint32_t alarms = alarmsOn(board_); alarms != 0; alarms &= alarms - 1) {
        add(bias, weights.ofAlarm[std::countr_zero(alarms)]);
    }
    step.summary = through(weights.summary, bias, turned(input, board_.mover()));
    return step.summary;
}

int Network::estimate() {
    return std::clamp(weights.tempo + weighed(summary(), weights.estimate) / weightScale,
                      -maxEstimate / 2, maxEstimate / 2);
}

void Network::listByAppeal(const Spots& spots, std::vector<Scored>& moves) {
    const int mover = board_.mover();
    const Row priorities =
        turned(through(weights.priorities, weights.prioritiesBias, summary()), mover);
    const Traits traits{board_};
    moves.clear();
    spots.forEach([&](int spot) {
        if (!board_.isFoul(mover, spot)) {
            moves.push_back({spot});
        }
    });
    vectorised([&] {
        for (auto& [spot, appeal] : moves) {
            appeal = weighed(versions_[versionAt_[spot]], priorities) / weightScale;
            for (const int trait : traits.of(spot)) {
                appeal += weights.ofTrait[trait];
            }
        }
    });
}

} // namespace gato::engine
