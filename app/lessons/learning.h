#pragma once

#include "lessons/lesson.h"

namespace gato {

/// Takes note of the kinds of mistake that `mark` made in the kept game `record`, by its `review`.
void noteReview(PuzzleProgress& progress, const Record& record, Mark mark,
                const std::vector<Judgement>& review);

/// What somebody's progress says of their learning, and the one thing to do next.
struct Learning {
    struct Habit {
        Idea::Name mistake;
        Rules game;
        int games = 0; ///< Of those that were reviewed.
        const Lesson* lesson = nullptr;
    };
    enum class Next {
        MistakesDue,
        LessonForHabit,
        Lesson,
        Puzzle, ///< Once the course is finished.
    };

    static Learning of(const PuzzleProgress& progress, QDate today);

    [[nodiscard]] bool hasFinished(const Lesson& one) const { return finished.contains(one.id()); }
    /// `run`, at what is to be done next.
    [[nodiscard]] PuzzleRun nextIn(const PuzzleRun& run) const;

    QStringList finished;
    std::vector<Habit> habits = {}; ///< The few commonest, first the commonest.
    Next next = Next::Puzzle;
    const Lesson* lesson = nullptr; ///< If that is what is next.
};

/// As PuzzleRun::next(), and from the end of a lesson, on to the one after it.
PuzzleRun nextInCourse(const PuzzleRun& run);

} // namespace gato
