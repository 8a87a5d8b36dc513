#pragma once

#include "engine/patterns/board.h"
#include "engine/patterns/weights.h"
#include "engine/score.h"

#include <array>
#include <cstdint>
#include <vector>

namespace gato::engine {

/// A small neural network that judges the position on a Board, and the moves there.
///
/// Each empty cell has features, which are sums over the four lines through it. A move changes
/// those of the cells in line with it and no others, so the network is updated, never worked out
/// anew (NNUE). It catches up with the board only when asked, since a search passes through many
/// positions that it never weighs. All is in whole numbers, so every machine gets the same answers.
class Network {
public:
    /// The board must outlive it, and is never taken back beyond its present position.
    explicit Network(const Board& board);

    /// The mover's chances, as log-odds.
    /// @pre Nobody can make a line at once.
    [[nodiscard]] int estimate();

    /// Replaces the contents of `moves` with `spots`, less any fouls, and their appeal: the
    /// log-odds of being best.
    void listByAppeal(const Spots& spots, std::vector<Scored>& moves);

    /// A cell's features, with X's half first. It fills one line of the processor's cache.
    struct alignas(64) Features : Weights::Row {};

private:
    using Row = Weights::Row;

    /// One position on the way from the first to the present one.
    struct Step {
        std::uint64_t key = 0;
        int move = noSpot;
        std::size_t versionsEnd = 0;
        std::array<int, featureCount> sums{};
        bool hasSummary = false;
        Row summary{};
    };
    /// Whose features a version holds, and where those before it are.
    struct Origin {
        std::uint16_t spot = 0;
        std::uint16_t previous = 0;
    };

    const Row& summary();
    void catchUp();
    void follow(int spot, std::uint64_t key);
    void takeBack();
    [[nodiscard]] int depth() const { return static_cast<int>(steps_.size()) - 1; }
    [[nodiscard]] int mover() const { return firstMover_ ^ (depth() & 1); }

    const Board& board_;
    /// What each sight of X, and of O, adds to a cell's features.
    std::array<const Features*, 2> ofSight_;
    BitLines lines_;
    int firstMover_;
    int firstEmptyCount_;
    std::vector<Step> steps_;
    /// A move adds new versions of the cells that it changes, so taking it back copies nothing.
    std::vector<Features> versions_;
    std::vector<Origin> origins_;
    std::array<std::uint16_t, spotCount> versionAt_{};
};

} // namespace gato::engine
