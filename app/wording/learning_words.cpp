#include "wording/learning_words.h"

#include "wording/idea_words.h"

namespace gato {

QString lessonTitle(const Wording& words, const Lesson& lesson) {
    return words.translate("Lesson", lesson.title);
}

QString lessonLink(const Wording& words, const Lesson& lesson) {
    //: %1 is a lesson’s title.
    return words.translate("Learn", "Lesson: %1").arg(lessonTitle(words, lesson));
}

QString habitWords(const Wording& words, const Learning::Habit& habit) {
    //: %1 is an idea’s name, %2 a game’s name.
    return words.translate("Learn", "%1: in %n game(s) of %2", nullptr, habit.games)
        .arg(ideaName(words, habit.mistake), words.title(habit.game));
}

std::pair<QString, QString> nextStepWords(const Wording& words, const Learning& learning) {
    switch (learning.next) {
    case Learning::Next::MistakesDue:
        return {
            words.translate("Learn", "A position that gave you trouble is ready for another try."),
            words.translate("Learn", "Try it again")};
    case Learning::Next::LessonForHabit:
        return {words.translate("Learn", "This would have helped in the games that you reviewed."),
                lessonLink(words, *learning.lesson)};
    case Learning::Next::Lesson:
        return {learning.finished.isEmpty()
                    ? words.translate("Learn", "Start here. Each lesson takes a few minutes.")
                    : words.translate("Learn", "Go on where you left off."),
                lessonLink(words, *learning.lesson)};
    case Learning::Next::Puzzle:
        break;
    }
    return {words.translate("Learn", "You have finished every lesson."),
            words.translate("Learn", "Today’s puzzle")};
}

} // namespace gato
