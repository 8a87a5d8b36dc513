/// @file
/// What kind of game is played.
#pragma once

#include <gato/cell.h>
#include <gato/error.h>
#include <gato/mark.h>

#include <optional>
#include <span>
#include <string_view>

namespace gato {

/// Rules as someone asks for them, not yet checked. The defaults are classic noughts and crosses.
struct RuleOptions {
    int width = 3;  ///< Columns, 1 to 26.
    int height = 3; ///< Rows, 1 to 26.
    /// Marks in a row that make a line, from 2 up to the longer side. Left out, it is the shorter
    /// side, kept within 3 to 5 and to the longer side.
    std::optional<int> k = std::nullopt;
    int players = 2;      ///< 2 to 8.
    bool gravity = false; ///< Marks fall to the lowest free cell of their column.
    bool misere = false;  ///< Making a line loses. Two players only.
    bool exact = false;   ///< A run longer than k counts for nothing.
    /// X may not make more than five in a row, two fours or two open threes, unless the move makes
    /// exactly five. O may. It needs five in a row for two players, and no other switch.
    bool renju = false;

    /// Compares every field.
    friend bool operator==(const RuleOptions&, const RuleOptions&) = default;
};

/// A set of rules that can be played: every Rules value has passed make().
class Rules {
public:
    static constexpr int maxSide = 26;   ///< One column for each letter.
    static constexpr int maxPlayers = 8; ///< One player for each Mark.

    /// Checks @p options, and names the first thing that is impossible about them.
    [[nodiscard]] static Result<Rules> make(const RuleOptions& options);

    [[nodiscard]] static Rules classic(); ///< 3×3, three in a row.
    [[nodiscard]] static Rules four();    ///< 7×6, four in a row, with gravity.
    [[nodiscard]] static Rules gomoku();  ///< 15×15, five in a row.
    [[nodiscard]] static Rules party();   ///< 6×5, three in a row, with gravity, three players.
    [[nodiscard]] static Rules renju();   ///< 15×15, five in a row, with moves forbidden to X.

    /// The preset called @p name, in any letter case.
    [[nodiscard]] static Result<Rules> preset(std::string_view name);
    /// The names that preset() knows.
    [[nodiscard]] static std::span<const std::string_view> presetNames();

    [[nodiscard]] int width() const { return options_.width; }      ///< The number of columns.
    [[nodiscard]] int height() const { return options_.height; }    ///< The number of rows.
    [[nodiscard]] int k() const { return *options_.k; }             ///< Marks that make a line.
    [[nodiscard]] int players() const { return options_.players; }  ///< The number of players.
    [[nodiscard]] bool gravity() const { return options_.gravity; } ///< Whether marks fall.
    [[nodiscard]] bool misere() const { return options_.misere; }   ///< Whether a line loses.
    [[nodiscard]] bool exact() const { return options_.exact; } ///< Whether only exactly k count.
    [[nodiscard]] bool hasFouls() const { return options_.renju; } ///< Whether it is renju.
    /// Whether only exactly k count for @p mark.
    [[nodiscard]] bool exactFor(Mark mark) const {
        return exact() || (hasFouls() && mark == Mark::X);
    }
    /// Whether two players try for five in a row, anywhere on the board: any kind of gomoku.
    [[nodiscard]] bool isGomoku() const {
        return k() == 5 && players() == 2 && !gravity() && !misere();
    }

    /// These rules as options, k included, to change and pass to make().
    [[nodiscard]] const RuleOptions& options() const { return options_; }

    /// The number of cells on the board.
    [[nodiscard]] int cellCount() const { return width() * height(); }
    /// Whether @p cell is on the board.
    [[nodiscard]] bool contains(Cell cell) const {
        return cell.column >= 0 && cell.column < width() && cell.row >= 0 && cell.row < height();
    }
    /// The place of @p cell in reading order, from 0 at the top left.
    /// @pre contains(cell)
    [[nodiscard]] int indexOf(Cell cell) const {
        return (height() - 1 - cell.row) * width() + cell.column;
    }
    /// The cell at @p index in reading order.
    /// @pre 0 <= index < cellCount()
    [[nodiscard]] Cell cellAt(int index) const {
        return {index % width(), height() - 1 - index / width()};
    }
    /// Whose turn follows that of @p mark.
    [[nodiscard]] Mark after(Mark mark) const {
        const int next = gato::indexOf(mark) + 1;
        return markAt(next < players() ? next : next % players());
    }

    /// Compares every rule.
    friend bool operator==(const Rules&, const Rules&) = default;

private:
    explicit Rules(const RuleOptions& options) : options_(options) {}

    RuleOptions options_;
};

} // namespace gato
