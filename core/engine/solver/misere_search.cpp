// Null-window negamax for boards without gravity, where a line loses.
#include "engine/solver/prover.h"
#include "engine/solver/workspace.h"

namespace gato::solver {
namespace {

/// A mark can harm its owner here and a pass is precious, so the arguments from potential, pairs
/// and domination do not hold.
template <int Words>
class MisereSearch final : public Prover {
    using Set = Bits<Words>;

public:
    MisereSearch(const Rules& rules, std::size_t memory) : work_(rules, memory) {}
    explicit MisereSearch(Workspace<Words> work) : work_(std::move(work)) {}

    std::unique_ptr<Prover> helper() override {
        return std::make_unique<MisereSearch>(work_.helper());
    }

    Answer test(const Game& game, int target, Budget& budget) override {
        Frame& root = path_[0];
        root.free = work_.start(game, budget, root.own, root.other);
        rootFree_ = freeCells(game);
        const int bound = search(0, target);
        return {bound, work_.rules.cellAt(root.cell)};
    }

private:
    struct Frame {
        OpenLines<Words> own;
        OpenLines<Words> other;
        Set free;
        typename Workspace<Words>::Key key;
        Ranking untried;
        int cell; ///< The move tried last.
    };

    int search(int depth, int target) {
        if (const auto bound = settle(depth, target)) {
            return *bound;
        }
        Frame& frame = path_[depth];
        const auto start = work_.budget->nodes();
        int best = -Entry::unbounded;
        while (best < target && !frame.untried.isEmpty() && !work_.budget->isSpent()) {
            playNext(depth);
            best = std::max(best, -search(depth + 1, 1 - target));
        }
        if (!work_.budget->isSpent()) {
            work_.table->storeBound(frame.key, target, best, work_.budget->nodes() - start);
        }
        return best;
    }

    /// A bound that needs no search. Where there is none, it leaves the moves ranked.
    GATO_OUT_OF_LINE std::optional<int> settle(int depth, int target) {
        Frame& frame = path_[depth];
        const int left = rootFree_ - depth;
        const Set safe = frame.free - frame.own.threats();
        if (!safe || !work_.spend(frame.own)) {
            return -winScore(left, 1);
        }
        frame.cell = safe.first();
        // A player without open lines cannot lose.
        const int least = frame.own.lines().empty() ? 0 : -winScore(left, 3);
        const int most = frame.other.lines().empty() ? 0 : winScore(left, 2);
        if (least >= target || most < target) {
            return most < target ? most : least;
        }
        frame.key = work_.keyOf(frame.own.marks(), frame.other.marks(), frame.free, depth);
        if (const auto known = work_.table->bound(frame.key, target); known && depth > 0) {
            return known;
        }
        // The quietest move first: it neither lengthens the mover's lines nor blocks the other's.
        static constexpr Weights weights = fallingWeights(-1, 20);
        work_.survey.start(frame.free);
        work_.survey.add(frame.own, weights);
        work_.survey.add(frame.other, weights);
        work_.survey.rank(distinctMoves(frame.own, frame.other, frame.free) & safe, frame.untried);
        return std::nullopt;
    }

    GATO_OUT_OF_LINE void playNext(int depth) {
        Frame& frame = path_[depth];
        Frame& next = path_[depth + 1];
        frame.cell = frame.untried.takeBest();
        next.free = frame.free - Set::at(frame.cell);
        next.own.block(frame.other, Set::at(frame.cell));
        next.other.extend(frame.own, frame.cell);
    }

    Workspace<Words> work_;
    Path<Frame> path_;
    int rootFree_ = 0;
};

} // namespace

std::unique_ptr<Prover> misereProver(const Rules& rules, std::size_t memory) {
    return narrowestProver<MisereSearch, 2>(rules.cellCount(), rules, memory);
}

} // namespace gato::solver
