#pragma once

#include "engine/patterns/bit_lines.h"
#include "engine/patterns/crossing.h"
#include "engine/patterns/spots.h"
#include "engine/scope.h"
#include "rules/referee.h"

#include <gato/game.h>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace gato::engine {

/// A two-player game in which every empty cell knows what either player's mark would make there.
/// A move updates only the cells in line with it.
class Board {
public:
    /// The games that the patterns describe.
    static constexpr Scope scope{.leastK = ShapeTable::minK,
                                 .mostK = ShapeTable::maxK,
                                 .exact = Scope::Rule::Either,
                                 .renju = Scope::Rule::Either};

    /// @pre The game is in scope, and is not over.
    explicit Board(const Game& game);
    Board(const Board&) = delete;
    Board& operator=(const Board&) = delete;

    /// @pre The spot is empty.
    void play(int spot);
    void undo();

    [[nodiscard]] int mover() const { return mover_; }
    [[nodiscard]] int waiter() const { return mover_ ^ 1; }
    [[nodiscard]] int emptyCount() const { return emptyCount_; }
    [[nodiscard]] std::uint64_t key() const { return now_->key; }
    /// The move made `ago` moves before the last one, or noSpot.
    [[nodiscard]] int recentMove(int ago) const {
        return now_ - moments_.data() > ago ? (now_ - ago)->move : noSpot;
    }
    /// The key as it was so many moves `ago`.
    [[nodiscard]] std::uint64_t earlierKey(int ago) const { return (now_ - ago)->key; }
    /// What a position here costs a Budget. Doubtful cells make it dear.
    [[nodiscard]] int cost() const { return cost_; }
    [[nodiscard]] const ShapeTable& shapeTable() const { return shapeTable_; }
    [[nodiscard]] const BitLines& lines() const { return lines_; }

    // What `player` would make on an empty spot.
    [[nodiscard]] Shapes shapesAt(int player, int spot) const {
        return views_[spot].shapes[player];
    }
    /// A foul threatens nothing.
    [[nodiscard]] Threat threatAt(int player, int spot) const {
        return views_[spot].crossing[player].threat;
    }
    [[nodiscard]] Legality legalityAt(int player, int spot) const {
        return views_[spot].crossing[player].legality;
    }
    /// Exactly as Game says.
    [[nodiscard]] bool isFoul(int player, int spot) const {
        const Legality legality = legalityAt(player, spot);
        return legality != Legality::Legal &&
               (legality == Legality::Foul || referee_->forbids(cellOf(spot)));
    }
    /// Whether any move can be a foul for `player`.
    [[nodiscard]] bool hasFouls(int player) const { return player == 0 && shapeTable_.hasFouls(); }

    static constexpr Threat firstCounted = Threat::DoubleThree;
    /// On how many empty spots `player` would make exactly this threat.
    /// @pre threat >= firstCounted
    [[nodiscard]] int count(int player, Threat threat) const {
        const int field = static_cast<int>(threat) - static_cast<int>(firstCounted);
        return static_cast<int>(now_->counts[player] >> countBits * field) & ((1 << countBits) - 1);
    }
    [[nodiscard]] bool has(int player, Threat threat) const { return count(player, threat) > 0; }
    /// The empty spots where `player` would make a four or better.
    [[nodiscard]] const Spots& fours(int player) const { return now_->fours[player]; }
    /// @pre has(player, threat), and the threat is a four or better.
    [[nodiscard]] int find(int player, Threat threat) const;
    [[nodiscard]] const Spots& empty() const { return empty_; }
    /// The empty spots close to a mark.
    [[nodiscard]] Spots nearby() const;
    /// Every move but a four that can stop the waiter's unstoppable threats.
    /// @pre has(waiter(), Threat::Unstoppable)
    [[nodiscard]] Spots defences() const;

private:
    static constexpr int countBits = 10;

    /// What both players would make on one spot.
    struct View {
        std::array<Shapes, 2> shapes{};
        std::array<Crossing, 2> crossing{};
    };
    struct Change {
        int spot = noSpot;
        View before;
    };
    /// The totals after one move. They are copied by play(), so that undo() has little to do.
    struct Moment {
        std::uint64_t key = 0;
        int move = noSpot;
        Change* changesEnd = nullptr;
        std::array<std::uint64_t, 2> counts{}; ///< A field for each threat, to add all at once.
        std::array<Spots, 2> fours;
        Spots near;
    };

    static std::uint64_t unitOf(Threat threat);
    template <int Direction>
    void refreshLine(int spot);
    void tally(int spot, const View& view, int sign);
    void flipMark(int spot);
    /// Asks the referee about X's doubtful fours. A mark anywhere can change what it says.
    void judgeFours();
    /// Has those that it forbade in this position be fouls, or be as their shapes say.
    void showVerdicts(bool areShown);
    /// The same, with the totals.
    void applyVerdicts(bool areShown);

    const ShapeTable& shapeTable_;
    std::array<std::span<const Crossing>, 2> crossings_;
    int mover_ = 0;
    int emptyCount_;
    Spots empty_;
    BitLines lines_;
    std::array<View, spotCount> views_{};
    std::vector<Spots> neighbours_;
    std::vector<Moment> moments_;
    std::vector<Change> changes_;
    Moment* now_;
    mutable std::optional<Referee> referee_; ///< It tries moves, and takes them back.
    std::vector<Spots> forbiddenFours_;      ///< By the number of empty spots.
    int cost_ = 2;
};

} // namespace gato::engine
