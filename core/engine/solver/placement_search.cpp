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
    explicit PlacementSearch(Workspace<Words> work) : work_(std::move(work)), blockade_(work_) {}

    std::unique_ptr<Prover> helper() override {
        return std::make_unique<PlacementSearch>(work_.helper());
    }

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
        typename Workspace<Words>::Key key;
        Ranking untried;
        int cell;    ///< The move tried last.
        bool forced; ///< Whether that is a block, and the only move.
    };

    int attack(int depth) {
        Frame& frame = path_[depth];
        if (const auto known = settleAttack(depth)) {
            return *known;
        }
        if (frame.forced) {
            playAttack(depth, frame.cell);
            return std::min(tooMany, 1 + defend(depth + 1));
        }
        constexpr int fewestMovesForBlockade = 5; // A shorter attack is quicker to search.
        // An attack goes for its own shortest lines, and hardly minds the defender's.
        static constexpr Weights own = fallingWeights(16, 30);
        static constexpr Weights other = fallingWeights(2, 20);
        const auto start = work_.budget->nodes();
        int needed = tooMany;
        if (frame.moves < fewestMovesForBlockade || !blockade_.holds(frame.attacker, depth)) {
            rankMoves(frame, frame.attacker, own, frame.defender, other);
            while (needed == tooMany && !frame.untried.isEmpty() && !work_.budget->isSpent()) {
                playAttack(depth, frame.untried.takeBest());
                needed = std::min(tooMany, 1 + defend(depth + 1));
            }
        }
        remember(frame, AttackersTurn, needed, start);
        return needed;
    }

    int defend(int depth) {
        Frame& frame = path_[depth];
        if (const auto known = settleDefence(depth)) {
            return *known;
        }
        if (frame.forced) {
            playDefence(depth, frame.cell);
            return attack(depth + 1);
        }
        static constexpr Weights own = fallingWeights(1, 20);
        static constexpr Weights other = fallingWeights(2, 20);
        const auto start = work_.budget->nodes();
        rankMoves(frame, frame.defender, own, frame.attacker, other);
        int needed = 2; // For the moves left out, which allow a fork.
        while (needed != tooMany && !frame.untried.isEmpty()) {
            playDefence(depth, frame.untried.takeBest());
            needed = std::max(needed, attack(depth + 1));
        }
        remember(frame, DefendersTurn, needed, start);
        return needed;
    }

    /// The answer, if it needs no search.
    GATO_OUT_OF_LINE std::optional<int> settleAttack(int depth) {
        Frame& frame = path_[depth];
        if (frame.attacker.threats()) {
            return 1;
        }
        // No move more than doubles the potential.
        if (2 * frame.attacker.potential() < weightOf(0) || frame.defender.threats().rest() ||
            !work_.spend(frame.attacker)) {
            return tooMany;
        }
        frame.forced = choose(frame, frame.defender.threats());
        if (frame.forced) {
            return std::nullopt;
        }
        if (choose(frame, forksOf(frame.attacker, frame.free).cells)) {
            return 2;
        }
        return frame.moves > 2 ? recall(depth, AttackersTurn) : tooMany;
    }

    GATO_OUT_OF_LINE std::optional<int> settleDefence(int depth) {
        Frame& frame = path_[depth];
        // The potential does not say which move holds, and the root must name one.
        const auto harmless = depth > 0 ? weightOf(0) : 1;
        if (frame.defender.threats() || frame.attacker.potential() < harmless ||
            !work_.spend(frame.attacker)) {
            return tooMany;
        }
        frame.forced = choose(frame, frame.attacker.threats());
        if (frame.forced) {
            return std::nullopt;
        }
        if (frame.moves < 2 || choose(frame, forksOf(frame.defender, frame.free).cells)) {
            return tooMany;
        }
        return recall(depth, DefendersTurn);
    }

    /// Makes one of @p cells the frame's move, if there is any.
    static bool choose(Frame& frame, const Set& cells) {
        frame.cell = cells ? cells.first() : frame.cell;
        return static_cast<bool>(cells);
    }

    std::optional<int> recall(int depth, Turn turn) {
        Frame& frame = path_[depth];
        frame.key =
            work_.keyOf(frame.attacker.marks(), frame.defender.marks(), inPlay(frame), depth);
        const auto entry = work_.table->find(frame.key, turn);
        if (depth > 0 && entry && (entry->upper <= frame.moves || entry->lower > frame.moves)) {
            return entry->upper <= frame.moves ? entry->upper : tooMany;
        }
        return std::nullopt;
    }

    GATO_OUT_OF_LINE void remember(const Frame& frame, Turn turn, int needed, std::uint64_t start) {
        if (!work_.budget->isSpent()) {
            // With moves enough to fill the board, more would not help.
            const bool ample =
                frame.moves > work_.rules.k() && 2 * frame.moves >= inPlay(frame).count();
            const int fewest = needed != tooMany ? 0 : ample ? tooMany : frame.moves + 1;
            work_.table->store(frame.key, fewest, needed, work_.budget->nodes() - start, turn);
        }
    }

    /// Against a fork, a move must be in its zone or make a threat. Unless the rule is exact, a
    /// mark never harms its owner, so dead and dominated cells are left out too.
    GATO_OUT_OF_LINE void rankMoves(Frame& frame, const OpenLines<Words>& own,
                                    const Weights& ownWeights, const OpenLines<Words>& other,
                                    const Weights& otherWeights) {
        const bool exact = work_.rules.exact();
        const Set cells = exact ? distinctMoves(own, other, frame.free) : inPlay(frame);
        const Set moves = forksOf(other, cells).defences | own.forcing();
        auto& survey = work_.survey;
        survey.start(cells);
        survey.add(own, ownWeights);
        survey.add(other, otherWeights);
        survey.rank(exact ? moves : survey.undominated(moves), frame.untried);
    }

    GATO_OUT_OF_LINE void playAttack(int depth, int cell) {
        const Frame& frame = path_[depth];
        Frame& next = enter(depth, cell, frame.moves - 1);
        next.attacker.extend(frame.attacker, cell, next.moves);
        next.defender.block(frame.defender, Set::at(cell), next.moves);
    }

    GATO_OUT_OF_LINE void playDefence(int depth, int cell) {
        const Frame& frame = path_[depth];
        Frame& next = enter(depth, cell, frame.moves);
        next.attacker.block(frame.attacker, Set::at(cell));
        next.defender.extend(frame.defender, cell, next.moves - 1);
    }

    Frame& enter(int depth, int cell, int moves) {
        path_[depth].cell = cell;
        Frame& next = path_[depth + 1];
        next.free = path_[depth].free - Set::at(cell);
        next.moves = moves;
        return next;
    }

    /// The free cells that matter. Under the exact rule a pass can be a good move, so all do.
    [[nodiscard]] Set inPlay(const Frame& frame) const {
        return work_.rules.exact() ? frame.free : frame.attacker.live() | frame.defender.live();
    }

    Workspace<Words> work_;
    Blockade<Words> blockade_;
    Path<Frame> path_;
};

} // namespace

std::unique_ptr<Prover> placementProver(const Rules& rules, std::size_t memory) {
    return narrowestProver<PlacementSearch, 4>(rules.cellCount(), rules, memory);
}

} // namespace gato::solver
