// The board without gravity, as the lines that can be made on it.
#pragma once

#include "engine/solver/bits.h"
#include "rules/lines.h"

#include <gato/rules.h>

#include <vector>

namespace gato::solver {

/// Cells are numbered in reading order. Lines that overlap most are neighbours in the list.
template <int Words>
class Lines {
public:
    using Set = Bits<Words>;

    explicit Lines(const Rules& rules) : k_(rules.k()) {
        for (int index = 0; index < rules.cellCount(); ++index) {
            all_ |= Set::at(index);
            for (const Cell step : directions) {
                addRow(rules, rules.cellAt(index), step);
            }
        }
    }

    [[nodiscard]] int k() const { return k_; }
    [[nodiscard]] int count() const { return static_cast<int>(cells_.size()); }
    [[nodiscard]] const Set& all() const { return all_; }
    [[nodiscard]] const Set& cells(int line) const { return cells_[line]; }
    /// The cells just past its ends, where exactly k count: a mark there spoils its owner's line.
    [[nodiscard]] const Set& flanks(int line) const { return flanks_[line]; }

private:
    /// Adds the lines along @p step from @p start, if that is at the edge of the board.
    void addRow(const Rules& rules, Cell start, Cell step) {
        const auto at = [&](int i) {
            const Cell cell = stepped(start, step, i);
            return rules.contains(cell) ? Set::at(rules.indexOf(cell)) : Set{};
        };
        if (at(-1)) {
            return;
        }
        Set line{};
        for (int last = 0; at(last); ++last) {
            line = (line | at(last)) - at(last - k_);
            if (last >= k_ - 1) {
                cells_.push_back(line);
                if (rules.exact()) {
                    flanks_.push_back(at(last - k_) | at(last + 1));
                }
            }
        }
    }

    int k_;
    Set all_{};
    std::vector<Set> cells_;
    std::vector<Set> flanks_;
};

} // namespace gato::solver
