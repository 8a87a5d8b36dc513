// The search for renju. A mark can harm its owner there, and one far away can make or lift a foul,
// so it leaves out only the moves that a four or an open three refutes.
#include "engine/patterns/network.h"
#include "engine/patterns/tactics.h"
#include "engine/solver/prover.h"
#include "engine/solver/score.h"
#include "engine/transpositions.h"

#include <algorithm>

namespace gato::solver {
namespace {

using namespace engine;

/// Can the attacker win in so many moves of their own?
class Attack {
public:
    Attack(const Game& game, int attacker, Transpositions& known, Budget& budget)
        : board_(game), network_(board_), attacker_(attacker), known_(known), budget_(budget),
          movesAt_(board_.emptyCount() + 1), lastBestAt_(movesAt_.size(), noSpot) {}

    /// A move with which the mover wins so, or as the defender prevents it; noSpot if none does.
    int bestMove(int moves) {
        const bool attacks = board_.mover() == attacker_;
        std::vector<Scored>& list = movesAt_[board_.emptyCount()];
        int& lastBest = lastBestAt_[board_.emptyCount()];
        network_.listByAppeal(spotsToTry(moves), list);
        if (const auto again = std::ranges::find(list, lastBest, &Scored::move);
            again != list.end()) {
            again->score = infiniteScore;
        }
        for (std::size_t index = 0; index < list.size() && !budget_.isSpent(); ++index) {
            const int move = takeNext(list, index);
            board_.play(move);
            const bool wins = succeeds(attacks ? moves - 1 : moves);
            board_.undo();
            if (wins == attacks) {
                return lastBest = move;
            }
        }
        return noSpot;
    }

private:
    using Bound = Transpositions::Bound;

    bool succeeds(int moves) {
        const bool attacks = board_.mover() == attacker_;
        if (board_.emptyCount() == 0 || !budget_.spend(board_.cost())) {
            return false;
        }
        if (board_.has(board_.mover(), engine::Threat::Five)) {
            return attacks && moves > 0;
        }
        if (!hasLegalMove()) {
            return !attacks;
        }
        if (moves == 0) {
            return false;
        }
        const int plain = plainResult(board_, 0).value_or(0);
        const bool favoursAttacker = isWin(plain) == attacks;
        if (isDecided(plain) && (!favoursAttacker || engine::pliesOf(plain) <= 2 * moves)) {
            return favoursAttacker;
        }
        // The two attackers' questions differ, and so must their keys.
        const std::uint64_t key = attacker_ == 0 ? board_.key() : ~board_.key();
        const auto entry = known_.find(key);
        if (entry.bound == Bound::Lower ? entry.depth <= moves
                                        : entry.bound == Bound::Upper && entry.depth >= moves) {
            return entry.bound == Bound::Lower;
        }
        const bool wins = (bestMove(moves) != noSpot) == attacks;
        if (!budget_.isSpent() && moves > 1) {
            known_.store(key, 0, noSpot, moves, wins ? Bound::Lower : Bound::Upper);
        }
        return wins;
    }

    [[nodiscard]] Spots spotsToTry(int moves) const {
        const bool attacks = board_.mover() == attacker_;
        const bool hasFour = board_.has(board_.waiter(), engine::Threat::Five);
        if (hasFour || (!isCalm(board_) && moves > 1)) {
            return sensibleMoves(board_);
        }
        if (!attacks || moves > 2 || mayLeaveNoMove()) {
            return board_.empty();
        }
        return moves == 2 ? board_.fours(attacker_) : Spots{};
    }

    /// Whether O might win within two moves because X has only fouls left. O fills two of X's legal
    /// spots, and X one, which changes the shapes of those in line with it.
    [[nodiscard]] bool mayLeaveNoMove() const {
        const int mostLost = 3 + 2 * directionCount * board_.shapeTable().reach();
        int sure = 0;
        return board_.hasFouls(board_.waiter()) && !board_.empty().any([&](int spot) {
            return board_.legalityAt(0, spot) == Legality::Legal && ++sure > mostLost;
        });
    }

    [[nodiscard]] bool hasLegalMove() const {
        return board_.empty().any([&](int spot) { return !board_.isFoul(board_.mover(), spot); });
    }

    Board board_;
    Network network_;
    int attacker_;
    Transpositions& known_;
    Budget& budget_;
    // By the number of empty spots.
    std::vector<std::vector<Scored>> movesAt_;
    std::vector<int> lastBestAt_;
};

class RenjuSearch final : public Prover {
public:
    explicit RenjuSearch(std::shared_ptr<Transpositions> known) : known_(std::move(known)) {}

    std::unique_ptr<Prover> helper() override { return std::make_unique<RenjuSearch>(known_); }

    Answer test(const Game& game, int target, Budget& budget) override {
        const bool attacks = target > 0;
        const int mover = indexOf(*game.turn());
        const int moves =
            winScore(freeCells(game), attacks ? 1 : 2) + 1 - (attacks ? target : 1 - target);
        const int move = Attack{game, attacks ? mover : mover ^ 1, *known_, budget}.bestMove(moves);
        return move == noSpot ? Answer{target - 1, {}} : Answer{target, cellOf(move)};
    }

private:
    std::shared_ptr<Transpositions> known_;
};

} // namespace

std::unique_ptr<Prover> renjuProver(const Rules& /*rules*/, std::size_t memory) {
    return std::make_unique<RenjuSearch>(std::make_shared<Transpositions>(memory));
}

} // namespace gato::solver
