// The lines that one player can still make.
#pragma once

#include "engine/solver/lines.h"

#include <span>

namespace gato::solver {

/// The Erdős–Selfridge weight of a line with @p need free cells: 2 to the power of -need, scaled.
///
/// A player who always takes the cell with the most weight of the other's lines through it takes
/// away at least what the other's next move adds. A made line weighs weightOf(0). So the other
/// never makes one, if their sum, the potential, is below that when it is the blocker's turn.
constexpr std::int64_t weightOf(int need) {
    return std::int64_t{1} << (Rules::maxSide - need);
}

struct OpenLine {
    std::uint16_t index;
    std::uint16_t need; ///< Its free cells.
};

/// A player's marks and open lines. Each move makes a shorter list from the one before it, so a
/// search gets quicker as lines die, and a cell that is on no open line is dead.
template <int Words>
class OpenLines {
    using Set = Bits<Words>;

public:
    /// Takes each line of @p board that lies in @p marks and @p free. With @p exact, a line is
    /// spoiled, now or later, by a mark of its owner on its flank.
    void gather(const Lines<Words>& board, const Set& marks, const Set& free, bool exact) {
        board_ = &board;
        exact_ = exact;
        marks_ = marks;
        lines_.resize(board.count());
        count_ = 0;
        for (int index = 0; index < board.count(); ++index) {
            const Set& cells = board.cells(index);
            if (cells.isWithin(marks | free) && !(exact && (board.flanks(index) & marks))) {
                lines_[count_++] = {static_cast<std::uint16_t>(index),
                                    static_cast<std::uint16_t>((cells & free).count())};
            }
        }
        sumUp();
    }

    /// Becomes @p before, once its owner has marked @p cell and has @p moves more to make a line.
    void extend(const OpenLines& before, int cell, int moves = Rules::maxSide) {
        select(before, [&](OpenLine& line) {
            line.need -= board_->cells(line.index).has(cell) ? 1 : 0;
            return line.need <= moves && !(exact_ && board_->flanks(line.index).has(cell));
        });
        marks_ |= Set::at(cell);
        if (!exact_) {
            dropSupersets();
        }
        sumUp();
    }

    /// Becomes @p before, which may be this, once @p blocked are taken from its owner.
    void block(const OpenLines& before, const Set& blocked, int moves = Rules::maxSide) {
        select(before, [&](const OpenLine& line) {
            const bool untouched = !(board_->cells(line.index) & blocked);
            return untouched && line.need <= moves;
        });
        sumUp();
    }

    [[nodiscard]] std::span<const OpenLine> lines() const { return {lines_.data(), count_}; }
    /// The free cells of @p line.
    [[nodiscard]] Set needed(OpenLine line) const { return board_->cells(line.index) - marks_; }
    /// The free cells of every line.
    [[nodiscard]] Set live() const { return cells_ - marks_; }
    /// The marks that still matter: those on an open line or, as they may spoil one, all.
    [[nodiscard]] Set marks() const { return exact_ ? marks_ : marks_ & cells_; }
    /// The cells that would complete a line.
    [[nodiscard]] Set threats() const { return threats_ - marks_; }
    /// The cells that would make a threat.
    [[nodiscard]] Set forcing() const { return forcing_ - marks_; }
    /// The sum of the lines' weights.
    [[nodiscard]] std::int64_t potential() const { return potential_; }

    /// The cells where a mark of the owner would spoil a line.
    [[nodiscard]] Set flanks() const {
        Set cells{};
        for (const OpenLine line : lines().first(exact_ ? count_ : 0)) {
            cells |= board_->flanks(line.index);
        }
        return cells;
    }

private:
    template <typename Keep>
    void select(const OpenLines& before, Keep keep) {
        board_ = before.board_;
        exact_ = before.exact_;
        marks_ = before.marks_;
        if (lines_.size() < before.count_) {
            lines_.resize(before.count_);
        }
        std::size_t count = 0;
        for (OpenLine line : before.lines()) {
            const bool kept = keep(line);
            lines_[count] = line;
            count += kept ? 1 : 0;
        }
        count_ = count;
    }

    /// A line that needs all that its neighbour needs is never made first, so it does not matter.
    void dropSupersets() {
        std::size_t count = 0;
        for (const OpenLine line : lines()) {
            const Set cells = needed(line);
            if (count > 0 && needed(lines_[count - 1]).isWithin(cells)) {
                continue;
            }
            while (count > 0 && cells.isWithin(needed(lines_[count - 1]))) {
                --count;
            }
            lines_[count++] = line;
        }
        count_ = count;
    }

    void sumUp() {
        Set cells{};
        Set threats{};
        Set forcing{};
        std::int64_t potential = 0;
        for (const OpenLine line : lines()) {
            const Set& own = board_->cells(line.index);
            cells |= own;
            threats |= own.keptIf(line.need == 1);
            forcing |= own.keptIf(line.need == 2);
            potential += weightOf(line.need);
        }
        cells_ = cells;
        threats_ = threats;
        forcing_ = forcing;
        potential_ = potential;
    }

    const Lines<Words>* board_ = nullptr;
    bool exact_ = false;
    std::vector<OpenLine> lines_;
    std::size_t count_ = 0;
    Set marks_{};
    Set cells_{};
    Set threats_{};
    Set forcing_{};
    std::int64_t potential_ = 0;
};

/// The cells of @p free that are on or beside a line of either player, and one of the rest. A mark
/// on any of the rest is a pass, so one stands for them all.
template <int Words>
Bits<Words> distinctMoves(const OpenLines<Words>& a, const OpenLines<Words>& b,
                          const Bits<Words>& free) {
    return free - (free - a.live() - b.live() - a.flanks() - b.flanks()).rest();
}

} // namespace gato::solver
