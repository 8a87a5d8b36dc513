#include "engine/general/max_n.h"

#include "engine/general/candidates.h"
#include "engine/general/rules_of_thumb.h"

#include <algorithm>

namespace gato::engine {
namespace {

constexpr std::size_t rootBreadth = 16;
constexpr std::size_t breadth = 6;
/// What a win is worth. Every outcome shares about this much among the players.
constexpr int prize = 1'000'000;
/// A sooner win and a later loss are better by this much a move, which gives others time to err.
constexpr int haste = 100;
/// Added to everyone's promise, so that a small lead is not taken for a sure win.
constexpr int basePromise = 200;

/// A first move's share is blurred by less than this, so that games vary.
constexpr int blur = prize / 40;

using Shares = std::array<int, Rules::maxPlayers>;

/// The mean of several Shares.
class Mean {
public:
    void add(const Shares& shares) {
        std::ranges::transform(total_, shares, total_.begin(), std::plus{});
        ++count_;
    }

    /// `shares`, moved so many percent of the way to this mean, if there is one.
    [[nodiscard]] Shares blended(Shares shares, int percent) const {
        for (std::size_t player = 0; count_ > 0 && player < shares.size(); ++player) {
            shares[player] += (total_[player] / count_ - shares[player]) * percent / 100;
        }
        return shares;
    }

private:
    Shares total_{};
    int count_ = 0;
};

class MaxN {
public:
    MaxN(Position& position, int lapses, Budget& budget)
        : position_(position), searcher_(position.mover()), lapses_(lapses), budget_(budget),
          candidatesAt_(position.emptyCount() + 1) {}

    int deepen(int maxDepth, Dice& dice) {
        std::vector<Scored> moves;
        listCandidates(position_, moves);
        dice.shuffle(moves);
        std::ranges::stable_sort(moves, std::greater{}, &Scored::score);
        const auto isGift = [&](Scored move) { return position_.opensLineAbove(move.move); };
        if (!std::ranges::all_of(moves, isGift)) {
            std::erase_if(moves, isGift);
        }
        moves.resize(std::min(moves.size(), rootBreadth));

        const std::uint64_t salt = dice.next();
        int best = moves.front().move;
        for (int depth = 1; depth <= maxDepth && moves.size() > 1; ++depth) {
            reachedHorizon_ = false;
            for (Scored& move : moves) {
                const Shares shares = tryMove(move.move, depth - 1, 0);
                const int share = shares[position_.mover()];
                const bool isOpen = share > blur && share < prize / 4 * 3;
                move.score =
                    share + (isOpen ? static_cast<int>(scrambled(salt + move.move) % blur) : 0);
            }
            if (budget_.isSpent()) {
                break;
            }
            best = std::ranges::max_element(moves, {}, &Scored::score)->move;
            if (!reachedHorizon_) {
                break;
            }
        }
        return best;
    }

private:
    Shares tryMove(int move, int depth, int ply) {
        position_.play(move);
        const Shares shares = search(depth, ply + 1);
        position_.undo(move);
        return shares;
    }

    Shares search(int depth, int ply) {
        const int mover = position_.mover();
        Shares shares{};
        if (!budget_.spend() || position_.emptyCount() == 0) {
            shares.fill(prize / position_.rules().players());
            return shares;
        }
        if (position_.threatsOf(mover).count > 0) {
            shares.fill(haste * ply);
            shares[mover] = prize - haste * ply;
            return shares;
        }
        if (const auto threats = position_.threatsOf(position_.after(mover)); threats.count > 0) {
            return tryMove(threats.cell, depth, ply);
        }
        return depth == 0 ? estimate() : choose(depth, ply);
    }

    Shares choose(int depth, int ply) {
        const int mover = position_.mover();
        const int block = urgentBlock(position_);
        auto& candidates = candidatesAt_[ply];
        listCandidates(position_, candidates);
        Shares best{};
        best[mover] = -1;
        Mean ofSensibleMoves;
        for (std::size_t index = 0; index < std::min(candidates.size(), breadth); ++index) {
            const int move = takeNext(candidates, index);
            const Shares shares = tryMove(move, depth - 1, ply);
            if (shares[mover] > best[mover]) {
                best = shares;
            }
            if (block == Position::none ? !position_.opensLineAbove(move) : move == block) {
                ofSensibleMoves.add(shares);
            }
            if (budget_.isSpent()) {
                break;
            }
        }
        return mover == searcher_ ? best : ofSensibleMoves.blended(best, lapses_);
    }

    Shares estimate() {
        reachedHorizon_ = true;
        const int players = position_.rules().players();
        std::int64_t total = 0;
        for (int player = 0; player < players; ++player) {
            total += basePromise + position_.promise(player);
        }
        Shares shares{};
        for (int player = 0; player < players; ++player) {
            const std::int64_t own = basePromise + position_.promise(player);
            shares[player] = static_cast<int>(prize * own / total);
        }
        return shares;
    }

    Position& position_;
    int searcher_;
    int lapses_;
    Budget& budget_;
    std::vector<std::vector<Scored>> candidatesAt_;
    bool reachedHorizon_ = false;
};

} // namespace

int searchMaxN(Position& position, Foresight foresight, Budget budget, Dice& dice) {
    return MaxN{position, foresight.lapses, budget}.deepen(foresight.depth, dice);
}

} // namespace gato::engine
