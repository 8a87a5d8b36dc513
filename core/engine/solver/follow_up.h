// Bounds without search, from the strategy of answering each move in its own column.
#pragma once

#include "engine/solver/columns.h"
#include "engine/solver/score.h"

namespace gato::solver {

/// Claimeven, baseinverse and aftereven, for any board size and any k.
///
/// Let the player who is not to move, the follower, answer each move with the cell above it. Going
/// down from the top of each column, every second cell is then the follower's: a claim. Where that
/// is the playable cell it is loose, for the mover may take it first. An even number of free cells
/// has an even number of loose ones, so the follower answers one loose cell with another, and is
/// never without an answer. If the mover can make no line against this, the mover cannot win.
///
/// It is sound only where a line wins and further marks cannot spoil it: not for misère or exact.
template <int Words>
class FollowUp {
    using Set = Bits<Words>;

public:
    /// Below @p target, the most that the player to move can score. Otherwise it says nothing.
    /// @pre Neither player has a threat that is playable now.
    static int bound(const Columns<Words>& board, const Stacks<Words>& position, int target) {
        if (position.left % 2 == 0) {
            return FollowUp{board, position, board.evenRows()}.bound(target);
        }
        // A follower's threat on an odd row ends its column early, and makes the number even.
        for (const int threat : position.otherThreats - board.evenRows()) {
            const Set rows = board.evenRows() ^ (board.downFrom(threat) | board.above(threat));
            if (const int most = FollowUp{board, position, rows}.bound(target); most < target) {
                return most;
            }
        }
        return target;
    }

private:
    FollowUp(const Columns<Words>& board, const Stacks<Words>& position, const Set& rows)
        : board_(board), position_(position), loose_(rows & board.playable(position.free)),
          claims_((rows & position.free) - loose_), reach_(position.free) {
        for (const int threat : position.otherThreats& claims_) {
            reach_ -= board.above(threat);
        }
        claims_ &= reach_;
    }

    int bound(int target) {
        if (target <= 0 && scoreWithoutLines() >= target) {
            return target;
        }
        const Set cells = position_.own | (reach_ - claims_);
        for (const int step : board_.steps()) {
            for (const int start : board_.lineStarts(cells, step)) {
                if (!stops(start, step)) {
                    return target;
                }
            }
        }
        return scoreWithoutLines();
    }

    /// Whether the follower stops a line that holds no claim.
    bool stops(int start, int step) {
        Set line{};
        Set under{};
        for (int i = 0, cell = start; i < board_.k(); ++i, cell += step) {
            line |= Set::at(cell);
            under |= board_.downFrom(cell);
        }
        // Aftereven: the claims under the line give the follower a line first.
        if (board_.hasLine(position_.other | (claims_ & under))) {
            return true;
        }
        // Baseinverse: two of its loose cells answer each other, and nothing else.
        for (int i = 0; i < pairCount_; ++i) {
            if (pairs_[i].isWithin(line)) {
                return true;
            }
        }
        const Set cells = line & loose_;
        if (!cells.rest()) {
            return false;
        }
        pairs_[pairCount_] = cells - cells.rest().rest();
        loose_ -= pairs_[pairCount_++];
        return true;
    }

    /// The most that the mover scores without a line, by putting off the follower's for longest.
    [[nodiscard]] int scoreWithoutLines() const {
        if (const Set threats = position_.otherThreats & claims_) {
            // One threat is played; each of the others stays free, with the cell under it.
            const int unplayed = (position_.free - reach_).count() + 2 * (threats.count() - 1);
            return -winScore(unplayed, 0);
        }
        return board_.hasLine(position_.other | claims_) ? -1 : 0;
    }

    const Columns<Words>& board_;
    const Stacks<Words>& position_;
    Set loose_;
    Set claims_;
    Set reach_; ///< The free cells that are not above a threat which the follower claims.
    std::array<Set, Rules::maxSide / 2> pairs_;
    int pairCount_ = 0;
};

} // namespace gato::solver
