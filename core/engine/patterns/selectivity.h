#pragma once

#include <algorithm>
#include <bit>

// Where the pattern search spends its depth. The numbers come from matches against itself; scores
// and appeal are in the units of Weights.
namespace gato::engine::selectivity {

/// Depth is counted in fractions of a move.
constexpr int onePly = 8;
/// Few moves answer an open three, so they cost less.
constexpr int answerCost = 4;
/// A deep node with no known move is probably unimportant, and is searched this much less.
constexpr int unknownNodeCost = 6;
constexpr int deepNode = 4 * onePly;
/// From `deepNode` on, each iteration first expects a score this close to the last.
constexpr int aspiration = 40;
/// In percent of its depths. Threads that search alike would only repeat each other.
constexpr int skippedByHelper = 50;

/// A limit that widens with the depth that is left.
struct Margin {
    int base;
    int perPly;

    [[nodiscard]] constexpr int at(int depth) const { return base + perPly * depth / onePly; }
};

/// An estimate this far above beta is believed (futility); under an open three, only further still.
constexpr Margin surelyAbove{20, 100};
constexpr int doubtUnderThreat = 200;
/// An estimate this far below alpha is believed, unless fours win (razoring).
constexpr Margin surelyBelow{100, 130};
/// Once a move is found that does not lose, only so many are tried, this close to the first's
/// appeal.
constexpr Margin halfMovesTried{8, 5};
constexpr Margin appealGap{750, 130};

/// Four times the binary logarithm, roughly.
constexpr int logOf(int value) {
    const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(value))) - 1;
    return 4 * whole + ((4 * value >> whole) & 3);
}

/// How much less deeply a later move is searched at first (late move reduction), by its place in
/// the order and by how much less it appeals than the first.
constexpr int reductionOf(int depth, int place, int gap, bool isPrincipal) {
    constexpr int placeWeight = 52;
    constexpr int gapWeight = 6;
    constexpr int principalRelief = 6;
    if (depth < 2 * onePly) {
        return 0;
    }
    const int reduction =
        (logOf(depth / onePly) * logOf(place + 1) * placeWeight + gap * gapWeight) / 256;
    return std::clamp(reduction - (isPrincipal ? principalRelief : 0), 0, depth - onePly - 1);
}

} // namespace gato::engine::selectivity
