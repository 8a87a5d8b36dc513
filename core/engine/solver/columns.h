// The board with gravity, as bitboards.
#pragma once

#include "engine/solver/bits.h"

#include <gato/rules.h>

#include <type_traits>
#include <vector>

namespace gato::solver {

/// Cells are numbered up each column in turn. A spare bit above each column keeps lines from
/// wrapping, so that a shift moves every cell one step in the same direction.
template <int Words>
class Columns {
public:
    using Set = Bits<Words>;

    explicit Columns(const Rules& rules)
        : width_(rules.width()), stride_(rules.height() + 1), k_(rules.k()), exact_(rules.exact()),
          downFrom_(width_ * stride_), above_(width_ * stride_) {
        for (int column = 0; column < width_; ++column) {
            Set cells{};
            for (int row = 0; row < rules.height(); ++row) {
                const int cell = indexOf({column, row});
                downFrom_[cell] = cells |= Set::at(cell);
                if ((rules.height() - row) % 2 == 1) {
                    evenRows_ |= Set::at(cell);
                }
            }
            for (const int cell : cells) {
                above_[cell] = cells - downFrom_[cell];
            }
            bottom_ |= Set::at(column * stride_);
            all_ |= cells;
        }
    }

    [[nodiscard]] int indexOf(Cell cell) const { return cell.column * stride_ + cell.row; }
    [[nodiscard]] Cell cellAt(int index) const { return {index / stride_, index % stride_}; }
    [[nodiscard]] int k() const { return k_; }
    [[nodiscard]] const Set& all() const { return all_; }
    /// The cells with an even number of cells above them.
    [[nodiscard]] const Set& evenRows() const { return evenRows_; }
    /// @p cell and those under it.
    [[nodiscard]] const Set& downFrom(int cell) const { return downFrom_[cell]; }
    [[nodiscard]] const Set& above(int cell) const { return above_[cell]; }
    /// From a cell to its neighbour in each direction, upwards first.
    [[nodiscard]] std::array<int, 4> steps() const {
        return {1, stride_, stride_ - 1, stride_ + 1};
    }

    [[nodiscard]] Set playable(const Set& free) const { return free - (free << 1); }

    /// One set that tells positions apart: a player's marks, and the bit above each column's top.
    [[nodiscard]] Set key(const Set& marks, const Set& free) const {
        const Set taken = all_ - free;
        return marks | ((taken << 1 | bottom_) - taken);
    }

    /// The marks that key() was given.
    [[nodiscard]] Set marksOf(const Set& key) const {
        Set taken = key >> 1 & all_;
        Set room = all_;
        for (int rows = 1; rows < stride_ - 1; rows *= 2) {
            taken |= taken >> rows & room;
            room &= room >> rows;
        }
        return key & taken;
    }

    [[nodiscard]] Set mirrored(const Set& cells) const {
        Set image{};
        for (const int index : cells) {
            const Cell cell = cellAt(index);
            image |= Set::at(indexOf({width_ - 1 - cell.column, cell.row}));
        }
        return image;
    }

    /// The first cell of each run of k within @p cells.
    [[nodiscard]] Set lineStarts(const Set& cells, int step) const {
        return withK([&](auto k) { return starts(cells, step, k); });
    }

    [[nodiscard]] bool hasLine(const Set& cells) const {
        return static_cast<bool>(withK([&](auto k) {
            Set first{};
            for (const int step : steps()) {
                first |= starts(cells, step, k);
            }
            return first;
        }));
    }

    /// The cells, free or not, that would make a line with @p marks.
    [[nodiscard]] Set threats(const Set& marks) const {
        if (exact_) {
            return exactThreats(marks);
        }
        return withK([&](auto k) {
            // Nothing lies above a free cell, so an upright line is completed only at its top.
            Set cells = marks << 1;
            for (int i = 2; i < k; ++i) {
                cells = (cells & marks) << 1;
            }
            for (const int step : {stride_, stride_ - 1, stride_ + 1}) {
                // A threat has i marks behind it and k - 1 - i ahead.
                std::array<Set, Rules::maxSide> behind;
                behind[1] = marks << step;
                for (int i = 2; i < k; ++i) {
                    behind[i] = (behind[i - 1] & marks) << step;
                }
                Set ahead = marks >> step;
                for (int i = k - 2; i > 0; --i) {
                    cells |= behind[i] & ahead;
                    ahead = (ahead & marks) >> step;
                }
                cells |= behind[k - 1] | ahead;
            }
            return cells;
        });
    }

private:
    /// Calls @p function with k, as a constant where it is the usual one, so that loops unroll.
    template <typename Function>
    [[nodiscard]] Set withK(Function function) const {
        return k_ == 4 ? function(std::integral_constant<int, 4>{}) : function(k_);
    }

    static Set starts(const Set& cells, int step, auto k) {
        const Set pairs = cells & cells >> step;
        Set run = pairs;
        for (int length = 4; length <= k; length += 2) {
            run = pairs & run >> 2 * step;
        }
        return k % 2 == 0 ? run : cells & run >> step;
    }

    [[nodiscard]] Set exactThreats(const Set& marks) const {
        Set cells{};
        for (const int step : steps()) {
            std::array<Set, Rules::maxSide + 1> behind;
            behind[0] = all_;
            for (int i = 1; i <= k_; ++i) {
                behind[i] = (behind[i - 1] & marks) << step;
            }
            Set ahead = all_;
            for (int i = k_ - 1; i >= 0; --i) {
                const Set further = (ahead & marks) >> step;
                cells |= (behind[i] - behind[i + 1]) & (ahead - further);
                ahead = further;
            }
        }
        return cells;
    }

    int width_;
    int stride_;
    int k_;
    bool exact_;
    Set all_{};
    Set bottom_{};
    Set evenRows_{};
    std::vector<Set> downFrom_;
    std::vector<Set> above_;
};

/// A position with gravity, as the player to move sees it.
template <int Words>
struct Stacks {
    Bits<Words> own;
    Bits<Words> other;
    Bits<Words> free;
    Bits<Words> ownThreats; ///< The free cells that would give the player to move a line.
    Bits<Words> otherThreats;
    int left; ///< The number of free cells.
};

} // namespace gato::solver
