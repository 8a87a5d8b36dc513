#include "engine/patterns/shape.h"

#include <bit>

namespace gato::engine {
namespace {

template <int K, bool Exact>
const ShapeTable& shared() {
    static const ShapeTable table{K, Exact};
    return table;
}

template <int K>
const ShapeTable& shared(bool exact) {
    return exact ? shared<K, true>() : shared<K, false>();
}

int roomOf(unsigned arm) {
    return static_cast<int>(std::bit_width(arm)) - 1;
}

int runOf(unsigned arm) {
    return std::countr_one(arm - std::bit_floor(arm));
}

/// The shape that one more mark turns into each of `next`, which counts them by shape.
Shape leadingTo(const std::array<int, static_cast<int>(Shape::Five) + 1>& next) {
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
    switch (rules.k()) {
    case minK:
        return shared<minK>(rules.exact());
    case maxK:
        return shared<maxK>(rules.exact());
    default:
        return shared<5>(rules.exact());
    }
}

ShapeTable::ShapeTable(int k, bool exact)
    : reach_(exact ? k : k - 1), armMask_((1U << 2 * reach_) - 1), armCount_(2U << reach_),
      shapes_(std::size_t{armCount_} * armCount_) {
    for (unsigned cells = 0; cells <= armMask_; ++cells) {
        armsBefore_.push_back(armsOf(cells, false));
        armsAfter_.push_back(armsOf(cells, true));
    }
    // A further mark makes an arm's number larger, so its shape is known by then.
    for (unsigned before = armCount_ - 1; before > 0; --before) {
        for (unsigned after = armCount_ - 1; after > 0; --after) {
            shapes_[before * armCount_ + after] = classify(before, after, k, exact);
        }
    }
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

Shape ShapeTable::classify(unsigned before, unsigned after, int k, bool exact) const {
    if (const int run = runOf(before) + 1 + runOf(after); run >= k) {
        return exact && run > k ? Shape::Dead : Shape::Five;
    }
    std::array<int, static_cast<int>(Shape::Five) + 1> next{};
    const auto count = [&](unsigned newBefore, unsigned newAfter) {
        if (newBefore != before || newAfter != after) {
            ++next[static_cast<int>(shapes_[newBefore * armCount_ + newAfter])];
        }
    };
    for (int step = 0; step < roomOf(before); ++step) {
        count(before | 1U << step, after);
    }
    for (int step = 0; step < roomOf(after); ++step) {
        count(before, after | 1U << step);
    }
    return leadingTo(next);
}

} // namespace gato::engine
