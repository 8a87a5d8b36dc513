// Shows `learn.html`.
#include "service/page/board_view.h"
#include "service/page/page_routes.h"
#include "service/page/puzzle/puzzle_address.h"
#include "service/page/templates.h"
#include "wording/learning_words.h"

#include <QJsonArray>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

QString linkTo(const Lesson& lesson, const Visit& visit) {
    return addressOf(u"puzzle.html"_s, LinkFields{{u"lesson"_s, lesson.id()}} + visit.wayBack());
}

QJsonArray partsView(const Learning& learning, const Visit& visit) {
    QJsonArray parts;
    for (const Rules& game : courseGames()) {
        QJsonArray lessons;
        for (const Lesson* lesson : lessonsOf(game)) {
            lessons.append(QJsonObject{{u"id"_s, lesson->id()},
                                       {u"to"_s, linkTo(*lesson, visit)},
                                       {u"called"_s, lessonTitle(visit.words(), *lesson)},
                                       {u"isFinished"_s, learning.hasFinished(*lesson)},
                                       {u"mini"_s, miniBoardView(lesson->picture())}});
        }
        parts.append(QJsonObject{{u"game"_s, visit.words().title(game)}, {u"lessons"_s, lessons}});
    }
    return parts;
}

} // namespace

void showLearning(const Visit& visit) {
    const auto progress = visit.lobby.hosting().givesAdvice
                              ? visit.lobby.store().people().progressOf(visit.device.playing().id)
                              : std::unexpected(TableError::AnalysisOff);
    if (!progress) {
        visit.refuse(progress.error());
        return;
    }
    const Wording& words = visit.words();
    const Learning learning = Learning::of(*progress, visit.today());
    QJsonArray habits;
    for (const Learning::Habit& habit : learning.habits) {
        habits.append(QJsonObject{{u"habit"_s, habitWords(words, habit)},
                                  {u"to"_s, linkTo(*habit.lesson, visit)},
                                  {u"called"_s, lessonLink(words, *habit.lesson)}});
    }
    const auto [why, what] = nextStepWords(words, learning);
    const LinkFields next = puzzleFields(learning.nextIn({*progress, visit.today()}));
    const QJsonObject view{{u"why"_s, why},
                           {u"what"_s, what},
                           {u"toNext"_s, addressOf(u"puzzle.html"_s, next + visit.wayBack())},
                           {u"toPuzzles"_s, addressOf(u"puzzle.html"_s, visit.wayBack())},
                           {u"habits"_s, habits},
                           {u"parts"_s, partsView(learning, visit)}};
    visit.send(pageResponse(200, renderPage(u"learn"_s, words, visit.withLinks(view))));
}

} // namespace gato::service
