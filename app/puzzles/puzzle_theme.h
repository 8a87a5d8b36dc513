#pragma once

#include "puzzles/puzzle.h"

namespace gato {

/// What a puzzle is to be about.
struct PuzzleTheme {
    static PuzzleTheme defence() { return {Puzzle::Goal::Defend}; }
    /// A mistake stands for the theme that mends it.
    static PuzzleTheme of(Idea::Name name);
    /// An idea's code, or `defend`.
    static std::optional<PuzzleTheme> parse(const QString& code);
    /// Those that there are puzzles on under `rules`; first the one that is about anything.
    static std::vector<PuzzleTheme> under(const Rules& rules);

    /// Empty for the one that is about anything.
    [[nodiscard]] QString code() const;
    /// The fewest and the most moves that such a puzzle takes.
    [[nodiscard]] std::pair<int, int> lengths(const Rules& rules) const;

    friend bool operator==(const PuzzleTheme&, const PuzzleTheme&) = default;

    Puzzle::Goal goal = Puzzle::Goal::Win;
    /// That of the winning move or, in a defence, of the mistake to avoid.
    std::optional<Idea::Name> idea = std::nullopt;
};

} // namespace gato
