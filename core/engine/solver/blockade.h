// Proves that an attacker can be kept from every line by blocking alone.
#pragma once

#include "engine/solver/forks.h"
#include "engine/solver/pairing.h"
#include "engine/solver/workspace.h"

namespace gato::solver {

/// Searches the Maker-Breaker game, in which the defender's own lines count for nothing. What
/// stops the attacker there does so in the real game, where those lines can only end it in the
/// defender's favour, and where the exact rule can only spoil lines. The game is far smaller, as
/// half of the lines are gone, and more so as only one defence is followed. So a blockade that
/// holds is a proof, and one that does not proves nothing.
template <int Words>
class Blockade {
    using Set = Bits<Words>;

public:
    static constexpr unsigned tableKind = 2;

    explicit Blockade(Workspace<Words>& work) : work_(work), pairing_(work.rules.cellCount()) {}

    /// Whether the owner of @p attacker, who is to move at @p depth, is proved to make no line.
    GATO_OUT_OF_LINE bool holds(const OpenLines<Words>& attacker, int depth) {
        // Above this potential, attempts fail too often to pay.
        constexpr auto mostPotential = 5 * weightOf(1);
        if (attacker.potential() > mostPotential) {
            return false;
        }
        rootDepth_ = depth;
        // A key stands for every line within its cells, so none of those may be left out.
        path_[0].open.gather(work_.lines, attacker.marks(), attacker.live(), false);
        return holdsWith(judge(0), 0);
    }

private:
    enum class Outlook { Held, Broken, Open };

    struct Frame {
        OpenLines<Words> open;
        Ranking moves;
    };

    /// Drops the lines through twins, which pair off at no cost, and surveys what remains.
    void pairOffTwins(OpenLines<Words>& open) {
        for (;;) {
            work_.survey.start(open.live());
            work_.survey.add(open, potentialWeights);
            const Set twins = work_.survey.twins();
            if (!twins || !work_.budget->poll(Words * Words)) {
                return;
            }
            open.block(open, twins);
        }
    }

    [[nodiscard]] auto keyOf(int depth) {
        const auto& open = path_[depth].open;
        return work_.keyOf(open.marks(), {}, open.live(), rootDepth_ + depth);
    }

    /// The moves that lift the potential of the surveyed @p open to where it proves nothing.
    [[nodiscard]] Set dangers(const OpenLines<Words>& open) const {
        Set moves{};
        for (const int cell : open.live()) {
            moves |=
                Set::at(cell).keptIf(open.potential() + work_.survey.weight(cell) >= weightOf(0));
        }
        return moves;
    }

    /// What can be said without search, with the attacker to move. If that is Outlook::Open, the
    /// position is left surveyed.
    Outlook judge(int depth) {
        auto& open = path_[depth].open;
        if (open.threats() || !work_.spend(open) || forksOf(open, {}).cells) {
            return Outlook::Broken;
        }
        pairOffTwins(open);
        const auto key = keyOf(depth);
        if (!dangers(open)) {
            return Outlook::Held;
        }
        if (const auto entry = work_.table->find(key, tableKind)) {
            return entry->upper == 0 ? Outlook::Held : Outlook::Broken;
        }
        if (pairing_.stops(open, *work_.budget)) {
            work_.table->store(key, 0, 0, 1, tableKind);
            return Outlook::Held;
        }
        return Outlook::Open;
    }

    /// Searches the attacker's moves, if @p outlook is open and so the position surveyed.
    bool holdsWith(Outlook outlook, int depth) {
        if (outlook != Outlook::Open) {
            return outlook == Outlook::Held;
        }
        const auto start = work_.budget->nodes();
        rankAttacks(path_[depth]);
        bool held = true;
        while (held && !path_[depth].moves.isEmpty()) {
            held = holdsWith(answer(depth + 1, path_[depth].moves.takeBest()), depth + 2);
        }
        remember(depth, held, work_.budget->nodes() - start);
        return held;
    }

    GATO_OUT_OF_LINE void remember(int depth, bool held, std::uint64_t nodes) {
        if (!work_.budget->isSpent()) {
            work_.table->store(keyOf(depth), 0, held ? 0 : 1, nodes, tableKind);
        }
    }

    GATO_OUT_OF_LINE void rankAttacks(Frame& frame) {
        work_.survey.rank(work_.survey.undominated(dangers(frame.open)), frame.moves);
    }

    /// Plays @p attack, and then the defence that looks best, which it leaves judged.
    GATO_OUT_OF_LINE Outlook answer(int depth, int attack) {
        constexpr int defencesCompared = 4;
        Frame& frame = path_[depth];
        frame.open.extend(path_[depth - 1].open, attack);
        if (!work_.spend(frame.open)) {
            return Outlook::Broken;
        }
        pairOffTwins(frame.open);
        if (frame.open.potential() < weightOf(0)) {
            return Outlook::Held;
        }
        rankDefences(frame);
        auto& next = path_[depth + 1].open;
        std::optional<int> best;
        std::int64_t leastTension = 0;
        for (int tries = 0; tries < defencesCompared && !frame.moves.isEmpty(); ++tries) {
            const int cell = frame.moves.takeBest();
            next.block(frame.open, Set::at(cell));
            const Outlook outlook = judge(depth + 1);
            if (outlook == Outlook::Held) {
                return outlook;
            }
            if (outlook == Outlook::Open && (!best || tension(next) < leastTension)) {
                best = cell;
                leastTension = tension(next);
            }
        }
        if (!best) {
            return Outlook::Broken;
        }
        next.block(frame.open, Set::at(*best));
        pairOffTwins(next);
        return Outlook::Open;
    }

    void rankDefences(Frame& frame) {
        // Flatter than the potential: how many lines a defence stops counts for more than which.
        static constexpr Weights weights = fallingWeights(1, 13);
        const Set live = frame.open.live();
        const Set threats = frame.open.threats();
        work_.survey.start(live);
        work_.survey.add(frame.open, weights);
        work_.survey.rank(threats ? threats
                                  : work_.survey.undominated(forksOf(frame.open, live).defences),
                          frame.moves);
    }

    /// How much the surveyed lines of @p open cross: the sum of the squares of the cells' weights.
    [[nodiscard]] std::int64_t tension(const OpenLines<Words>& open) const {
        std::int64_t sum = 0;
        for (const int cell : open.live()) {
            const std::int64_t weight = work_.survey.weight(cell) / weightOf(16);
            sum += weight * weight;
        }
        return sum;
    }

    Workspace<Words>& work_;
    Pairing<Words> pairing_;
    Path<Frame> path_;
    int rootDepth_ = 0;
};

} // namespace gato::solver
