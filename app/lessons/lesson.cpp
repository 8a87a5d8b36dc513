#include "lessons/lesson.h"

#include "lessons/course.h"
#include "record/codes.h"

#include <algorithm>

namespace gato {

namespace {

Puzzle puzzleOf(const LessonStep& step, const Rules& rules) {
    Setup marks;
    for (const auto& [cells, mark] : {std::pair{step.xs, Mark::X}, {step.os, Mark::O}}) {
        for (const Cell cell : parseCells(rules, QString::fromLatin1(cells))) {
            marks.push_back({cell, mark});
        }
    }
    return {Game::setUp(rules, marks).value(), step.in,
            parseCells(rules, QString::fromLatin1(step.solutions)), step.goal};
}

template <typename Fits>
const Lesson* firstLesson(Fits fits) {
    const auto found = std::ranges::find_if(course(), fits);
    return found == course().end() ? nullptr : &*found;
}

} // namespace

Lesson::Lesson(const char* id, const char* title, const Rules& rules, PuzzleTheme theme,
               std::vector<LessonStep> steps)
    : title(title), steps(std::move(steps)), series{QString::fromLatin1(id), {}, theme} {
    for (const LessonStep& step : this->steps) {
        series.given.push_back(puzzleOf(step, rules));
    }
}

const std::vector<Lesson>& course() {
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> lessons;
        for (const auto part : {classicLessons, fourLessons, gomokuLessons}) {
            std::ranges::move(part(), std::back_inserter(lessons));
        }
        return lessons;
    }();
    return all;
}

const Lesson* lessonCalled(const QString& id) {
    return firstLesson([&](const Lesson& lesson) { return lesson.id() == id; });
}

const Lesson* lessonOf(const PuzzleRun& run) {
    return run.series ? lessonCalled(run.series->id) : nullptr;
}

const Lesson* lessonAfter(const Lesson& lesson) {
    return &lesson == &course().back() ? nullptr : &lesson + 1;
}

// What a game has no lesson on is taught as well by another's.
const Lesson* lessonAgainst(Idea::Name mistake, const Rules& rules) {
    const bool isRun = mistake == Idea::Name::AllowedRun;
    const PuzzleTheme theme = PuzzleTheme::of(isRun ? Idea::Name::ForcingRun : mistake);
    const auto teaches = [&](const Lesson& lesson) { return lesson.series.theme == theme; };
    const Lesson* own = firstLesson([&](const Lesson& lesson) {
        return teaches(lesson) && courseGameOf(lesson.picture().rules()) == courseGameOf(rules);
    });
    return own ? own : firstLesson(teaches);
}

std::vector<Rules> courseGames() {
    return {Rules::classic(), Rules::four(), Rules::gomoku()};
}

std::vector<const Lesson*> lessonsOf(const Rules& game) {
    std::vector<const Lesson*> lessons;
    for (const Lesson& lesson : course()) {
        if (courseGameOf(lesson.picture().rules()) == game) {
            lessons.push_back(&lesson);
        }
    }
    return lessons;
}

Rules courseGameOf(const Rules& rules) {
    if (rules.gravity()) {
        return Rules::four();
    }
    return rules.k() > Rules::classic().k() ? Rules::gomoku() : Rules::classic();
}

BoardScene sceneOf(const PuzzleRun& run) {
    BoardScene scene = run.scene();
    const Lesson* lesson = lessonOf(run);
    if (run.isGiven() && lesson->steps[run.step].threats && scene.game.moves().empty()) {
        scene.notes.threats = threatsIn(scene.game);
    }
    return scene;
}

} // namespace gato
