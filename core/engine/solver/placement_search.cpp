// The search for boards without gravity, where a line wins.
#include "engine/solver/blockade.h"
#include "engine/solver/prover.h"

namespace gato::solver {
namespace {

/// Every target is a question of one form: can this player, the attacker, make a line in so many
/// moves? Lines that need more than that are dropped, which keeps short wins cheap on any board.
template <int Words>
class PlacementSearch final : public Prover {
    using Set = Bits<Words>;

public:
    PlacementSearch(const Rules& rules, std::size_t memory)
        : work_(rules, memory), blockade_(work_) {}

    Answer test(const Game& game, int target, Budget& budget) override {
        const bool attacks = target > 0;
        const int winInOne = winScore(freeCells(game), attacks ? 1 : 2);
        Frame& root = path_[0];
        root.free = attacks ? work_.start(game, budget, root.attacker, root.defender)
                            : work_.start(game, budget, root.defender, root.attacker);
        root.moves = winInOne + 1 - (attacks ? target : 1 - target);
        root.attacker.block(root.attacker, {}, root.moves);
        root.defender.block(root.defender, {}, root.moves);
        root.cell = root.free.first();
        const int needed = attacks ? attack(0) : defend(0);
        const int score = winInOne + 1 - std::min(needed, root.moves + 1);
        return {attacks ? score : -score, work_.rules.cellAt(root.cell)};
    }

private:
    /// The searches return a number of moves in which the attacker wins, or this.
    static constexpr int tooMany = Entry::unbounded;

    enum Turn : unsigned { AttackersTurn, DefendersTurn };

    struct Frame {
        OpenLines<Words> attacker;
        OpenLines<Words> defender;
        Set free;
        int moves; ///< What the attacker has left.
        Ranking untried;
        int cell; ///< The move tried last.
    };

    int attack(int depth) {
        Frame& frame = path_[depth];
        if (frame.attacker.threats()) {
            return 1;
        }
        // No move more than doubles the potential.
        if (2 * frame.attacker.potential() < weightOf(0) || frame.defender.threats().rest() ||
            !work_.spend(frame.attacker)) {
            return tooMany;
        }
        if (frame.defender.threats()) {
            return attackAt(depth, frame.defender.threats().first());
        }
        if (const Set forks = forksOf(frame.attacker, frame.free).cells) {
            frame.cell = forks.first();
            return 2;
        }
        return frame.moves > 2 ? remembered(depth, AttackersTurn) : tooMany;
    }

    int defend(int depth) {
        Frame& frame = path_[depth];
        // The potential does not say which move holds, and the root must name one.
        const auto harmless = depth > 0 ? weightOf(0) : 1;
        if (frame.defender.threats() || frame.attacker.potential() < harmless ||
            !work_.spend(frame.attacker)) {
            return tooMany;
        }
        if (frame.attacker.threats()) {
            return defendAt(depth, frame.attacker.threats().first());
        }
        if (const Set forks = forksOf(frame.defender, frame.free).cells) {
            frame.cell = forks.first();
            return tooMany;
        }
        return frame.moves > 1 ? remembered(depth, DefendersTurn) : tooMany;
    }

    int remembered(int depth, Turn turn) {
        const Frame& frame = path_[depth];
        // Where a pass can be a good move, the dead cells still count.
        const Set free = work_.rules.exact() ? frame.free : live(frame);
        const auto key = work_.keyOf(frame.attacker.marks(), frame.defender.marks(), free, depth);
        if (const Entry* entry = work_.table.find(key, turn);
            depth > 0 && entry && (entry->upper <= frame.moves || entry->lower > frame.moves)) {
            return entry->upper <= frame.moves ? entry->upper : tooMany;
        }
        const auto start = work_.budget->nodes();
        const int needed = turn == AttackersTurn ? tryAttacks(depth) : tryDefences(depth);
        if (!work_.budget->isSpent()) {
            // With moves enough to fill the board, more would not help.
            const bool ample = frame.moves > work_.rules.k() && 2 * frame.moves >= free.count();
            const int fewest = needed != tooMany ? 0 : ample ? tooMany : frame.moves + 1;
            work_.table.store(key, fewest, needed, work_.budget->nodes() - start, turn);
        }
        return needed;
    }

    int tryAttacks(int depth) {
        constexpr int fewestMovesForBlockade = 5; // A shorter attack is quicker to search.
        // An attack goes for its own shortest lines, and hardly minds the defender's.
        static constexpr Weights own = fallingWeights(16, 30);
        static constexpr Weights other = fallingWeights(2, 20);
        Frame& frame = path_[depth];
        if (frame.moves >= fewestMovesForBlockade && blockade_.holds(frame.attacker, depth)) {
            return tooMany;
        }
        rankMoves(frame, frame.attacker, own, frame.defender, other);
        int needed = tooMany;
        while (needed == tooMany && !frame.untried.isEmpty() && !work_.budget->isSpent()) {
            needed = attackAt(depth, frame.untried.takeBest());
        }
        return needed;
    }

    int tryDefences(int depth) {
        static constexpr Weights own = fallingWeights(1, 20);
        static constexpr Weights other = fallingWeights(2, 20);
        Frame& frame = path_[depth];
        rankMoves(frame, frame.defender, own, frame.attacker, other);
        int needed = 2; // For the moves left out, which allow a fork.
        while (needed != tooMany && !frame.untried.isEmpty()) {
            needed = std::max(needed, defendAt(depth, frame.untried.takeBest()));
        }
        return needed;
    }

    /// Against a fork, a move must be in its zone or make a threat. Unless the rule is exact, a
    /// mark never harms its owner, so dead and dominated cells are left out too.
    void rankMoves(Frame& frame, const OpenLines<Words>& own, const Weights& ownWeights,
                   const OpenLines<Words>& other, const Weights& otherWeights) {
        const bool exact = work_.rules.exact();
        const Set cells = exact ? distinctMoves(own, other, frame.free) : live(frame);
        const Set moves = forksOf(other, cells).defences | own.forcing();
        auto& survey = work_.survey;
        survey.start(cells);
        survey.add(own, ownWeights);
        survey.add(other, otherWeights);
        survey.rank(exact ? moves : survey.undominated(moves), frame.untried);
    }

    int attackAt(int depth, int cell) {
        const Frame& frame = path_[depth];
        Frame& next = enter(depth, cell, frame.moves - 1);
        next.attacker.extend(frame.attacker, cell, next.moves);
        next.defender.block(frame.defender, Set::at(cell), next.moves);
        return std::min(tooMany, 1 + defend(depth + 1));
    }

    int defendAt(int depth, int cell) {
        const Frame& frame = path_[depth];
        Frame& next = enter(depth, cell, frame.moves);
        next.attacker.block(frame.attacker, Set::at(cell));
        next.defender.extend(frame.defender, cell, next.moves - 1);
        return attack(depth + 1);
    }

    Frame& enter(int depth, int cell, int moves) {
        path_[depth].cell = cell;
        Frame& next = path_[depth + 1];
        next.free = path_[depth].free - Set::at(cell);
        next.moves = moves;
        return next;
    }

    static Set live(const Frame& frame) { return frame.attacker.live() | frame.defender.live(); }

    Workspace<Words> work_;
    Blockade<Words> blockade_;
    Path<Frame> path_;
};

} // namespace

std::unique_ptr<Prover> placementProver(const Rules& rules, std::size_t memory) {
    return narrowestProver<PlacementSearch, 4>(rules.cellCount(), rules, memory);
}

} // namespace gato::solver
