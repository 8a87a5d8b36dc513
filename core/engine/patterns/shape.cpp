#include "engine/patterns/shape.h"

#include <algorithm>
#include <bit>

namespace gato::engine {
namespace {

using Overline = ShapeTable::Overline;
using CountByShape = std::array<int, shapeCount>;

template <int K, Overline ForX, Overline ForO = ForX>
const ShapeTable& shared() {
    static const ShapeTable table{K, ForX, ForO};
    return table;
}

template <int K>
const ShapeTable& shared(bool exact) {
    return exact ? shared<K, Overline::Nothing>() : shared<K, Overline::Wins>();
}

int roomOf(unsigned arm) {
    return static_cast<int>(std::bit_width(arm)) - 1;
}

int runOf(unsigned arm) {
    return std::countr_one(arm - std::bit_floor(arm));
}

/// The shape that one more mark turns into each of `next`, which counts them by shape.
Shape leadingTo(const CountByShape& next) {
    using enum Shape;
    const auto ways = [&](auto... shapes) { return (next[static_cast<int>(shapes)] + ...); };
    if (ways(Five) > 0) {
        return ways(Five) > 1 ? OpenFour : ClosedFour;
    }
    if (ways(OpenFour) > 0) {
        return ways(OpenFour) > 1 ? WideThree : OpenThree;
    }
    if (ways(ClosedFour) > 0) {
        return ClosedThree;
    }
    if (const int threes = ways(OpenThree, WideThree); threes > 0) {
        return threes > 3 ? WidestTwo : threes > 2 ? WideTwo : OpenTwo;
    }
    if (ways(ClosedThree) > 0) {
        return ClosedTwo;
    }
    if (ways(OpenOne, OpenTwo, WideTwo, WidestTwo) > 0) {
        return OpenOne;
    }
    return ways(ClosedOne, ClosedTwo) > 0 ? ClosedOne : Dead;
}

} // namespace

const ShapeTable& ShapeTable::of(const Rules& rules) {
    if (rules.hasFouls()) {
        return shared<5, Overline::Foul, Overline::Wins>();
    }
    switch (rules.k()) {
    case minK:
        return shared<minK>(rules.exact());
    case maxK:
        return shared<maxK>(rules.exact());
    default:
        return shared<5>(rules.exact());
    }
}

ShapeTable::ShapeTable(int k, Overline forX, Overline forO)
    : k_(k), hasFouls_(forX == Overline::Foul), reach_(forX == Overline::Wins ? k - 1 : k),
      armMask_((1U << 2 * reach_) - 1), armCount_(2U << reach_),
      shapes_{allShapes(k, forX), allShapes(k, forO)} {
    for (unsigned cells = 0; cells <= armMask_; ++cells) {
        armsBefore_.push_back(armsOf(cells, false));
        armsAfter_.push_back(armsOf(cells, true));
    }
}

bool ShapeTable::hasMarks(unsigned sight) const {
    return std::popcount(sight / armCount_) > 1 || std::popcount(sight % armCount_) > 1;
}

std::optional<int> ShapeTable::patternOf(unsigned sight) const {
    if (k_ != 5 || sight < armCount_ || sight % armCount_ == 0) {
        return std::nullopt;
    }
    const auto nearestFour = [](unsigned arm) { return roomOf(arm) > 4 ? (arm & 15U) | 16U : arm; };
    const unsigned before = nearestFour(sight / armCount_);
    const unsigned after = nearestFour(sight % armCount_);
    const auto [lesser, greater] = std::minmax(before, after);
    return greater * (greater - 1) / 2 + lesser - 1;
}

std::vector<Shape> ShapeTable::allShapes(int k, Overline overline) const {
    std::vector<Shape> shapes(std::size_t{armCount_} * armCount_);
    // A further mark makes an arm's number larger, so its shape is known by then.
    for (unsigned before = armCount_ - 1; before > 0; --before) {
        for (unsigned after = armCount_ - 1; after > 0; --after) {
            shapes[before * armCount_ + after] = classify(shapes, before, after, k, overline);
        }
    }
    return shapes;
}

ShapeTable::Arms ShapeTable::armsOf(unsigned cells, bool nearestFirst) const {
    Arms arms{};
    for (const int player : {0, 1}) {
        unsigned marks = 0;
        int room = 0;
        for (; room < reach_; ++room) {
            const unsigned cell = (cells >> 2 * (nearestFirst ? room : reach_ - 1 - room)) & 3U;
            if ((cell & (2U >> player)) != 0) {
                break;
            }
            marks |= (cell != 0 ? 1U : 0U) << room;
        }
        arms[player] = static_cast<std::uint8_t>(marks | 1U << room);
    }
    return arms;
}

Shape ShapeTable::classify(const std::vector<Shape>& later, unsigned before, unsigned after, int k,
                           Overline overline) const {
    const int run = runOf(before) + 1 + runOf(after);
    if (run == k || (run > k && overline == Overline::Wins)) {
        return Shape::Five;
    }
    if (run > k) {
        return overline == Overline::Foul ? Shape::Foul : Shape::Dead;
    }
    CountByShape next{};
    const auto count = [&](unsigned newBefore, unsigned newAfter) {
        if (newBefore != before || newAfter != after) {
            ++next[static_cast<int>(later[newBefore * armCount_ + newAfter])];
        }
    };
    for (int step = 0; step < roomOf(before); ++step) {
        count(before | 1U << step, after);
    }
    for (int step = 0; step < roomOf(after); ++step) {
        count(before, after | 1U << step);
    }
    const Shape shape = leadingTo(next);
    const bool isTwoFours = shape == Shape::OpenFour && run != k - 1;
    return isTwoFours && overline == Overline::Foul ? Shape::Foul : shape;
}

} // namespace gato::engine
