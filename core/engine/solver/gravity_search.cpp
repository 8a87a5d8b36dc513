// Null-window negamax for boards with gravity.
#include "engine/solver/bound_table.h"
#include "engine/solver/follow_up.h"
#include "engine/solver/path.h"
#include "engine/solver/prover.h"
#include "engine/solver/underway.h"

#include <span>

namespace gato::solver {
namespace {

/// Keeps the children of a position on one page of the table, for on a large table finding the
/// page costs more than all else that a node does. They share the marks of the player to move.
template <int Words>
struct SiblingHash {
    const Columns<Words>* board;

    std::uint64_t operator()(const Bits<Words>& key) const {
        constexpr std::uint64_t withinPage = 15; // The buckets over which they spread, less one.
        return PlainHash{}(board->marksOf(key)) ^ (PlainHash{}(key)&withinPage);
    }
};

template <int Words>
class GravitySearch final : public Prover {
    using Set = Bits<Words>;
    using Position = Stacks<Words>;
    using Table = BoundTable<Words, SiblingHash<Words>>;
    using Key = typename Table::Key;

public:
    /// What the threads of one solver have in common.
    struct Shared {
        Shared(const Rules& rules, std::size_t memory) : board(rules), table(memory, {&board}) {}

        Columns<Words> board;
        Table table;
        Underway underway;
    };

    GravitySearch(const Rules& rules, std::size_t memory)
        : GravitySearch(rules,
                        std::make_shared<Shared>(rules, tableShare(memory, pathBytes(rules)))) {}

    GravitySearch(const Rules& rules, std::shared_ptr<Shared> shared)
        : rules_(rules), followsUp_(!rules.misere() && !rules.exact()), board_(rules),
          shared_(std::move(shared)), table_(shared_->table) {
        for (const int cell : board_.all()) {
            offCentre_[cell] = std::abs(2 * board_.cellAt(cell).column + 1 - rules.width());
        }
    }

    std::unique_ptr<Prover> helper() override {
        table_.share();
        return std::make_unique<GravitySearch>(rules_, shared_);
    }

    Answer test(const Game& game, int target, Budget& budget) override {
        budget_ = &budget;
        Node root{.position = stacksOf(game)};
        root.moves = safeMoves(root.position);
        if (!root.moves) {
            return {lossAtOnce(root.position), game.legalMoves().front()};
        }
        mirrors_ = rules_.cellCount() - root.position.left < openingMarks / 2;
        const int bound = expand(root, target, 0);
        return {bound, board_.cellAt(best_)};
    }

private:
    static constexpr int openingMarks = 12;
    /// Threads keep out of each other's way down to this depth; below it, searches are too short.
    static constexpr int dividedDepth = 14;

    struct Node {
        Position position;
        Set moves;
        Key key;
        int cell; ///< The move that led here.
        int rank;
    };

    struct Frame {
        std::array<Node, Rules::maxSide> children;
        std::array<const Node*, Rules::maxSide> open; ///< Those to search, the likeliest first.
        int openCount;
    };

    static std::size_t pathBytes(const Rules& rules) {
        return (sizeof(Frame) + 2 * sizeof(Set)) * rules.cellCount();
    }

    [[nodiscard]] Position stacksOf(const Game& game) const {
        Position position{};
        for (const auto [cell, mark] : engine::marksOn(game)) {
            (mark == game.turn() ? position.own : position.other) |= Set::at(board_.indexOf(cell));
        }
        position.free = board_.all() - position.own - position.other;
        position.ownThreats = board_.threats(position.own) & position.free;
        position.otherThreats = board_.threats(position.other) & position.free;
        position.left = position.free.count();
        return position;
    }

    [[nodiscard]] Position after(const Position& position, int cell) const {
        const Set marks = position.own | Set::at(cell);
        const Set free = position.free - marks;
        return {.own = position.other,
                .other = marks,
                .free = free,
                .ownThreats = position.otherThreats & free,
                .otherThreats = board_.threats(marks) & free,
                .left = position.left - 1};
    }

    /// The moves that do not lose at once. As only these are searched, no position that the search
    /// meets has a win in one.
    [[nodiscard]] Set safeMoves(const Position& position) const {
        Set moves = board_.playable(position.free);
        if (rules_.misere()) {
            return moves - position.ownThreats;
        }
        if (const Set blocks = moves & position.otherThreats) {
            moves = blocks.rest() ? Set{} : blocks;
        }
        return moves - (position.otherThreats >> 1);
    }

    /// The score without a safe move, which on a full board is a draw.
    [[nodiscard]] int lossAtOnce(const Position& position) const {
        return -winScore(position.left, rules_.misere() ? 1 : 2);
    }

    /// Mirror images meet often only in the opening, and in a search that starts early in it, so
    /// only there is it worth finding the lesser. Either is a sound key.
    [[nodiscard]] Key keyOf(const Position& position) const {
        const Set key = board_.key(position.own, position.free);
        const bool mirrors = mirrors_ && rules_.cellCount() - position.left <= openingMarks;
        return table_.keyOf(mirrors ? std::min(key, board_.mirrored(key)) : key);
    }

    /// Threats first, but for those that the other's would forestall; then the centre. A move under
    /// the mover's own threat lets it be blocked, and comes last. Misère wants the opposite.
    [[nodiscard]] int rankOf(const Node& child, const Position& parent) const {
        constexpr int threatWorth = 16;
        const Position& next = child.position;
        const int threats = (next.otherThreats - (next.ownThreats << 1)).count();
        const int wasted = parent.ownThreats.has(child.cell + 1) ? 2 : 0;
        const int rank = threatWorth * (threats - wasted) - offCentre_[child.cell];
        return rules_.misere() ? -rank : rank;
    }

    /// Fail-soft: at least @p target it is a lower bound on the score, and below it an upper one.
    int search(const Node& node, int target, int depth) {
        if (const auto known = table_.bound(node.key, target)) {
            return *known;
        }
        const auto start = budget_->nodes();
        const int bound = expand(node, target, depth);
        if (!budget_->isSpent()) {
            table_.storeBound(node.key, target, bound, budget_->nodes() - start);
        }
        return bound;
    }

    int expand(const Node& node, int target, int depth) {
        if (!budget_->spend(Words * Words)) {
            return target;
        }
        Frame& frame = path_[depth];
        int best = lookAhead(node, target, frame);
        for (int i = 0; best < target && i < frame.openCount && !budget_->isSpent(); ++i) {
            const int bound = table_.isShared() && depth < dividedDepth
                                  ? searchApart(frame, i, 1 - target, depth + 1)
                                  : search(*frame.open[i], 1 - target, depth + 1);
            best = std::max(best, -bound);
            best_ = frame.open[i]->cell;
        }
        return best;
    }

    /// Brings to @p place a move that no other thread is searching, if there is one, and searches
    /// it. The first move stays first, as it mostly settles the node alone.
    int searchApart(Frame& frame, int place, int target, int depth) {
        Underway& underway = shared_->underway;
        const auto left = std::span{frame.open}.first(frame.openCount).subspan(place);
        const auto isFree = [&](const Node* node) { return !underway.has(node->key.hash); };
        if (const auto free = std::ranges::find_if(left, isFree); place > 0 && free != left.end()) {
            std::rotate(left.begin(), free, free + 1);
        }
        const Node& node = *left.front();
        underway.add(node.key.hash);
        const int bound = search(node, target, depth);
        underway.remove(node.key.hash);
        return bound;
    }

    /// Enhanced cutoffs: tries every move against the static bounds and the table before any is
    /// searched, and leaves in @p frame those that they do not settle.
    /// @return The best bound of the moves that they do settle.
    GATO_OUT_OF_LINE int lookAhead(const Node& node, int target, Frame& frame) {
        // The range of a safe move that has a safe answer.
        const int least = -winScore(node.position.left, rules_.misere() ? 3 : 4);
        const int most = winScore(node.position.left, rules_.misere() ? 4 : 5);
        frame.openCount = 0;
        std::size_t count = 0;
        for (const int cell : node.moves) {
            Node& child = frame.children[count++];
            best_ = child.cell = cell;
            child.position = after(node.position, cell);
            child.moves = safeMoves(child.position);
            if (!child.moves) {
                return -lossAtOnce(child.position);
            }
            if (most >= target) {
                child.key = keyOf(child.position);
            }
        }
        if (least >= target || most < target) {
            return most < target ? most : least;
        }
        const std::span children{frame.children.data(), count};
        for (const Node& child : children) {
            if (followsUp_ && !(child.position.otherThreats & child.moves)) {
                const int score = -FollowUp<Words>::bound(board_, child.position, 1 - target);
                if (score >= target) {
                    best_ = child.cell;
                    return score;
                }
            }
        }
        int best = -Entry::unbounded;
        for (Node& child : children) {
            if (const auto known = table_.bound(child.key, 1 - target)) {
                best = std::max(best, -*known);
                if (best >= target) {
                    best_ = child.cell;
                    break;
                }
                continue;
            }
            child.rank = rankOf(child, node.position);
            int place = frame.openCount++;
            for (; place > 0 && frame.open[place - 1]->rank < child.rank; --place) {
                frame.open[place] = frame.open[place - 1];
            }
            frame.open[place] = &child;
        }
        return best;
    }

    Rules rules_;
    bool followsUp_;
    bool mirrors_ = false;
    Columns<Words> board_;
    std::shared_ptr<Shared> shared_;
    Table& table_;
    Path<Frame> path_;
    std::array<int, Set::capacity> offCentre_{};
    Budget* budget_ = nullptr;
    int best_ = 0; ///< The move with which the latest node to finish reached its target.
};

} // namespace

std::unique_ptr<Prover> gravityProver(const Rules& rules, std::size_t memory) {
    return narrowestProver<GravitySearch, 2>(rules.width() * (rules.height() + 1), rules, memory);
}

} // namespace gato::solver
