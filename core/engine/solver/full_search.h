// Null-window negamax under any rules.
#pragma once

#include "engine/solver/bits.h"
#include "engine/solver/prover.h"

#include <algorithm>
#include <vector>

namespace gato::solver {

template <int Words>
class FullSearch final : public Prover {
    using Set = Bits<Words>;

public:
    FullSearch(const Rules& rules, std::size_t memory)
        : rules_(rules), stride_(rules.height() + 1), memory_(memory), table_(1) {
        for (int column = 0; column < rules.width(); ++column) {
            bottom_ = bottom_ | Set::at(column * stride_);
            for (int row = 0; row < rules.height(); ++row) {
                board_ = board_ | Set::at(column * stride_ + row);
                order_.push_back(column * stride_ + row);
            }
        }
        std::ranges::stable_sort(order_, {}, [&](int cell) {
            return std::abs(cell / stride_ * 2 + 1 - rules.width()) +
                   std::abs(cell % stride_ * 2 + 1 - rules.height());
        });
    }

    Answer reaches(const Game& game, int score, Budget& budget) override {
        Set own;
        Set other;
        for (const Cell cell : game.moves()) {
            own = own | Set::at(cell.column * stride_ + cell.row);
            std::swap(own, other);
        }
        budget_ = &budget;
        int move = 0;
        const bool reached =
            search(own, other, static_cast<int>(game.moves().size()), score, &move);
        return {reached, {move / stride_, move % stride_}};
    }

private:
    struct Entry {
        Set own;
        Set other;
        int lower = -1000;
        int upper = 1000;
    };

    Set completing(const Set& marks) const {
        const int k = rules_.k();
        Set cells;
        for (const int step : {1, stride_ - 1, stride_, stride_ + 1}) {
            std::array<Set, Rules::maxSide + 1> before;
            before[0] = board_;
            for (int i = 1; i <= k; ++i) {
                before[i] = (before[i - 1] & marks) << step;
            }
            Set after = board_;
            for (int i = k - 1; i >= 0; --i) {
                const Set longer = (after & marks) >> step;
                cells = cells | (rules_.exact() ? before[i] & ~before[i + 1] & after & ~longer
                                                : before[i] & after);
                after = longer;
            }
        }
        return cells;
    }

    Entry& slot(const Set& own, const Set& other) {
        std::uint64_t hash = 0;
        for (int i = 0; i < Words; ++i) {
            hash = (std::rotl(hash, 29) ^ own.words[i]) * 0x9E3779B97F4A7C15U;
            hash = (std::rotl(hash, 29) ^ other.words[i]) * 0x9E3779B97F4A7C15U;
        }
        return table_[(hash >> 32) * table_.size() >> 32];
    }

    bool search(const Set& own, const Set& other, int marks, int score, int* move) {
        if (!budget_->spend()) {
            return false;
        }
        const Set taken = own | other;
        Set moves = board_ & ~taken & (rules_.gravity() ? taken << 1 | bottom_ : board_);
        if (!moves) {
            return score <= 0;
        }
        const auto settle = [&](const Set& cells, int value) {
            if (move != nullptr) {
                *move = cells.first();
            }
            return value >= score;
        };
        const Set lines = completing(own) & moves;
        if (rules_.misere()) {
            if (lines == moves) {
                return settle(moves, -winScore(rules_, marks + 1));
            }
            moves = moves & ~lines;
        } else if (lines) {
            return settle(lines, winScore(rules_, marks + 1));
        } else if (const Set blocks = completing(other) & moves) {
            moves = Set::at(blocks.first());
        }
        const int most = std::max(0, winScore(rules_, marks + (rules_.misere() ? 2 : 3)));
        const int least = -std::max(0, winScore(rules_, marks + 2));
        if (most < score || least >= score) {
            return settle(moves, most < score ? most : least);
        }
        if (const Entry& entry = slot(own, other); move == nullptr && entry.own == own &&
                                                   entry.other == other &&
                                                   (entry.lower >= score || entry.upper < score)) {
            return entry.lower >= score;
        }
        bool reached = false;
        for (const int cell : order_) {
            const Set mark = Set::at(cell);
            if ((moves & mark) && !search(other, own | mark, marks + 1, 1 - score, nullptr)) {
                reached = settle(mark, score);
                break;
            }
        }
        if (budget_->isSpent()) {
            return false;
        }
        if (++stores_ > table_.size() && 5 * table_.size() * sizeof(Entry) <= memory_) {
            table_ = std::vector<Entry>(4 * table_.size());
        }
        Entry& entry = slot(own, other);
        if (entry.own != own || entry.other != other) {
            entry = {own, other};
        }
        (reached ? entry.lower : entry.upper) = reached ? score : score - 1;
        return reached;
    }

    Rules rules_;
    int stride_;
    std::size_t memory_;
    Set board_;
    Set bottom_;
    std::vector<int> order_;
    std::vector<Entry> table_;
    std::size_t stores_ = 0;
    Budget* budget_ = nullptr;
};

} // namespace gato::solver
