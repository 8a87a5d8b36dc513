// The opening book of four in a row.
#pragma once

#include <gato/game.h>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace gato::solver {

/// Exact scores of 7×6 positions, each with a move that gets it. A position and its mirror image
/// share an entry. The bytes are searched where they lie, so opening a book costs nothing.
class Book {
public:
    static constexpr int mostMarks = 16; ///< A fuller position's key would not fit an entry.

    /// Cells are bits, seven to a column from the bottom left.
    struct Position {
        std::uint64_t own = 0; ///< The marks of the player to move.
        std::uint64_t taken = 0;
    };
    struct Entry {
        int score = 0;
        int column = 0;
    };

    /// @p bytes must outlive the book.
    constexpr explicit Book(std::span<const std::uint8_t> bytes = {}) : bytes_(bytes) {}

    /// The book that is compiled into the library, or null if it is not for @p rules.
    [[nodiscard]] static const Book* builtInFor(const Rules& rules);

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::optional<Entry> find(Position position) const;
    /// A game that is over is in no book.
    /// @pre The rules are Rules::four().
    [[nodiscard]] std::optional<Entry> find(const Game& game) const;

    /// Equal for positions that share an entry.
    /// @pre The rules are Rules::four(), and there are at most mostMarks marks.
    [[nodiscard]] static std::uint64_t keyOf(const Game& game);
    /// Adds to the @p bytes of a book the entry of a position that they lack.
    /// @pre As for keyOf().
    static void insert(std::vector<std::uint8_t>& bytes, const Game& game, Entry entry);

private:
    std::span<const std::uint8_t> bytes_;
};

} // namespace gato::solver
