#pragma once

#include <gato/rules.h>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace gato::engine {

/// What a mark on an empty cell would make in one direction. The names are those of five in a row:
/// a four lacks one mark of a line, a three lacks two, whatever k is.
///
/// A four is open if two cells complete it. Any other shape is open if one more mark makes the next
/// open shape, and the wider the more cells do so.
enum class Shape : std::uint8_t {
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    OpenTwo,
    WideTwo,
    WidestTwo,
    ClosedThree,
    OpenThree,
    WideThree,
    ClosedFour,
    OpenFour,
    Five,
    Foul, ///< For X under renju: an overline, or two fours in one line.
};
constexpr int shapeCount = static_cast<int>(Shape::Foul) + 1;

/// The shapes of every arrangement of cells round an empty one, for one k.
///
/// A player sees each arm only as far as the first cell that is not theirs to use, which leaves so
/// few cases that the tables take microseconds to build and stay in the fastest cache.
class ShapeTable {
public:
    static constexpr int minK = 4;
    static constexpr int maxK = 6;

    /// @pre minK <= rules.k() <= maxK
    static const ShapeTable& of(const Rules& rules);
    /// What a run of more than k is to a player.
    enum class Overline { Wins, Nothing, Foul };
    ShapeTable(int k, Overline forX, Overline forO);

    /// How many cells each way can change a shape.
    [[nodiscard]] int reach() const { return reach_; }
    /// Whether X and O have different rules.
    [[nodiscard]] bool hasFouls() const { return hasFouls_; }

    /// What each player sees in one direction from an empty cell, as a number below sightCount().
    /// `cells` starts `reach()` cells before the empty one, as BitLines gives them.
    [[nodiscard]] std::array<unsigned, 2> sightsAt(std::uint64_t cells) const {
        const Arms& before = armsBefore_[cells & armMask_];
        const Arms& after = armsAfter_[(cells >> (2 * reach_ + 2)) & armMask_];
        return {before[0] * armCount_ + after[0], before[1] * armCount_ + after[1]};
    }
    [[nodiscard]] unsigned sightCount() const { return armCount_ * armCount_; }
    [[nodiscard]] Shape shapeOf(int player, unsigned sight) const { return shapes_[player][sight]; }
    /// Whether a mark of the player's own is in sight.
    [[nodiscard]] bool hasMarks(unsigned sight) const;

    /// A pattern says just where the marks and the room are, within four cells each way. A sight
    /// and its mirror image have the same one.
    static constexpr int patternCount = 31 * 32 / 2;
    /// Only five in a row has patterns.
    [[nodiscard]] std::optional<int> patternOf(unsigned sight) const;

private:
    /// For each player: a bit for each own mark, nearest first, then a one where the room ends.
    using Arms = std::array<std::uint8_t, 2>;

    [[nodiscard]] Arms armsOf(unsigned cells, bool nearestFirst) const;
    [[nodiscard]] std::vector<Shape> allShapes(int k, Overline overline) const;
    [[nodiscard]] Shape classify(const std::vector<Shape>& later, unsigned before, unsigned after,
                                 int k, Overline overline) const;

    int k_;
    bool hasFouls_;
    int reach_;
    unsigned armMask_;
    unsigned armCount_;
    std::vector<Arms> armsBefore_;
    std::vector<Arms> armsAfter_;
    std::array<std::vector<Shape>, 2> shapes_;
};

} // namespace gato::engine
