#pragma once

#include "puzzles/puzzle_run.h"

namespace gato {

/// A position of a lesson, as it is written. A test has the engine prove all of it.
struct LessonStep {
    const char* xs; ///< The cells of X. Whoever's turn it is after so many marks is to move.
    const char* os;
    Puzzle::Goal goal;
    int in;
    const char* solutions; ///< Every right first move.
    /// That of each solution or, in a defence, of the mistake that is to be avoided.
    std::optional<Idea::Name> idea;
    /// Every threat on the board, such as `Xa1 Ob2`, to be marked on it; null to mark none.
    const char* threats;
    const char* before; ///< What is said before the move, to be translated.
    const char* after;  ///< And once it is solved.
};

/// A few positions on one idea, and then fresh puzzles on it.
struct Lesson {
    Lesson(const char* id, const char* title, const Rules& rules, PuzzleTheme theme,
           std::vector<LessonStep> steps);

    [[nodiscard]] const QString& id() const { return series.id; }
    [[nodiscard]] const Game& picture() const { return series.given.back().game; }

    const char* title; ///< To be translated.
    std::vector<LessonStep> steps;
    PuzzleSeries series;
};

/// Every lesson, in the order to take them.
const std::vector<Lesson>& course();
/// Null if there is none.
const Lesson* lessonCalled(const QString& id);
/// The one that `run` is in; null if it is in none.
const Lesson* lessonOf(const PuzzleRun& run);
/// The one that follows `lesson` in the course; null after the last.
const Lesson* lessonAfter(const Lesson& lesson);
/// The one that teaches how to avoid `mistake` in games like those of `rules`; null if none does.
const Lesson* lessonAgainst(Idea::Name mistake, const Rules& rules);
/// The games that the course has a part for, and the lessons of one.
std::vector<Rules> courseGames();
std::vector<const Lesson*> lessonsOf(const Rules& game);
/// The one of those games that is most like `rules`.
Rules courseGameOf(const Rules& rules);

/// As PuzzleRun::scene(), with what its lesson points out.
BoardScene sceneOf(const PuzzleRun& run);

} // namespace gato
