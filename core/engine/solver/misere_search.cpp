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
        Ranking untried;
        int cell; ///< The move tried last.
    };

    int search(int depth, int target) {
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
        const auto key = work_.keyOf(frame.own.marks(), frame.other.marks(), frame.free, depth);
        if (const auto known = work_.table.bound(key, target); known && depth > 0) {
            return *known;
        }
        const auto start = work_.budget->nodes();
        const int bound = tryMoves(depth, target);
        if (!work_.budget->isSpent()) {
            work_.table.storeBound(key, target, bound, work_.budget->nodes() - start);
        }
        return bound;
    }

    int tryMoves(int depth, int target) {
        // The quietest move first: it neither lengthens the mover's lines nor blocks the other's.
        static constexpr Weights weights = fallingWeights(-1, 20);
        Frame& frame = path_[depth];
        work_.survey.start(frame.free);
        work_.survey.add(frame.own, weights);
        work_.survey.add(frame.other, weights);
        work_.survey.rank(distinctMoves(frame.own, frame.other, frame.free) - frame.own.threats(),
                          frame.untried);
        Frame& next = path_[depth + 1];
        int best = -Entry::unbounded;
        while (best < target && !frame.untried.isEmpty() && !work_.budget->isSpent()) {
            frame.cell = frame.untried.takeBest();
            next.free = frame.free - Set::at(frame.cell);
            next.own.block(frame.other, Set::at(frame.cell));
            next.other.extend(frame.own, frame.cell);
            best = std::max(best, -search(depth + 1, 1 - target));
        }
        return best;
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
