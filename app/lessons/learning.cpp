#include "lessons/learning.h"

#include "record/codes.h"

#include <algorithm>

namespace gato {

namespace {

constexpr std::size_t habitsShown = 4;

std::vector<Learning::Habit> habitsIn(const PuzzleProgress& progress) {
    std::vector<Learning::Habit> habits;
    for (const auto& [kind, games] : progress.mistakes().asKeyValueRange()) {
        const auto game = parseRulesCode(kind.section(u' ', 0, 0));
        const auto mistake = parseCode<Idea::Name>(kind.section(u' ', 1));
        if (const Lesson* lesson = game && mistake ? lessonAgainst(*mistake, *game) : nullptr) {
            habits.push_back({*mistake, *game, games, lesson});
        }
    }
    std::ranges::stable_sort(habits, {}, [](const Learning::Habit& habit) {
        return std::pair{-habit.games, habit.mistake};
    });
    habits.erase(habits.begin() + std::min(habits.size(), habitsShown), habits.end());
    return habits;
}

/// The first that is not finished after the latest that is, going round.
const Lesson* nextLessonOf(const Learning& learning) {
    const Lesson* latest = lessonCalled(learning.finished.value(0));
    const std::size_t start = latest ? latest - course().data() : 0;
    for (std::size_t index = 0; index < course().size(); ++index) {
        if (const Lesson& lesson = course()[(start + index) % course().size()];
            !learning.hasFinished(lesson)) {
            return &lesson;
        }
    }
    return nullptr;
}

} // namespace

void noteReview(PuzzleProgress& progress, const Record& record, Mark mark,
                const std::vector<Judgement>& review) {
    QStringList kinds;
    for (const Judgement& judged : review) {
        if (judged.mark == mark && judged.mistake) {
            kinds +=
                codeOf(courseGameOf(record.rules())) + u' ' + codeOf(judged.mistake->idea.name);
        }
    }
    kinds.removeDuplicates();
    progress.noteReview(QString::number(record.place), kinds);
}

Learning Learning::of(const PuzzleProgress& progress, QDate today) {
    Learning learning{progress.finished(), habitsIn(progress)};
    const auto untaught = std::ranges::find_if(
        learning.habits, [&](const Habit& habit) { return !learning.hasFinished(*habit.lesson); });
    if (!progress.dueOn(today).empty()) {
        learning.next = Next::MistakesDue;
    } else if (untaught != learning.habits.end()) {
        learning.next = Next::LessonForHabit;
        learning.lesson = untaught->lesson;
    } else {
        learning.lesson = nextLessonOf(learning);
        learning.next = learning.lesson ? Next::Lesson : Next::Puzzle;
    }
    return learning;
}

PuzzleRun Learning::nextIn(const PuzzleRun& run) const {
    return lesson ? run.inSeries(lesson->series)
                  : run.inSet(next == Next::MistakesDue ? PuzzleSet::Mistakes : PuzzleSet::Daily);
}

PuzzleRun nextInCourse(const PuzzleRun& run) {
    if (!run.hasFinishedSeries()) {
        return run.next();
    }
    const Lesson* next = lessonAfter(*lessonOf(run));
    return next ? run.inSeries(next->series) : run.about({});
}

} // namespace gato
