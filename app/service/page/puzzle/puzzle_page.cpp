// Answers `puzzle.html`. Its address holds the puzzle and the way through it, and the store
// holds the progress of whoever is playing.
#include "lessons/learning.h"
#include "puzzles/puzzle_maker.h"
#include "record/board_style.h"
#include "record/codes.h"
#include "service/page/board_view.h"
#include "service/page/page_routes.h"
#include "service/page/puzzle/puzzle_address.h"
#include "service/page/site.h"
#include "service/page/templates.h"
#include "wording/file_words.h"
#include "wording/puzzle_words.h"

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

// A length that a link chose is in the address, until a POST stores it.
QString puzzleAddress(const Visit& visit, const PuzzleRun& run, LinkFields more = {}) {
    const auto field = visit.fieldReader();
    const bool isChosen = field(u"length"_s) || (field(u"in"_s) && !field(u"played"_s));
    if (isChosen && visit.request.isRead() && run.attempt && run.set == PuzzleSet::Practice) {
        more.append({u"length"_s, QString::number(run.length())});
    }
    return addressOf(u"puzzle.html"_s, puzzleFields(run) + more + visit.wayBack());
}

std::vector<OwnMoves> latestGamesOf(const Visit& visit) {
    const QString person = visit.device.playing().id;
    return ownMovesIn(visit.lobby.store().games().latest(person, PuzzleReserve::gamesSearched),
                      person);
}

QJsonObject choicesView(const Visit& visit, const PuzzleRun& run) {
    const auto choice = [](const QString& link, const QJsonValue& name, bool isChosen) {
        return QJsonObject{{u"link"_s, link}, {u"name"_s, name}, {u"chosen"_s, isChosen}};
    };
    QJsonArray sets;
    for (const auto& [set, code] : codeTable<PuzzleSet>) {
        sets += choice(puzzleAddress(visit, run.inSet(set)), puzzleSetName(visit.words(), run, set),
                       set == run.set);
    }
    QJsonArray games;
    for (const Rules& rules : run.games()) {
        games += choice(puzzleAddress(visit, run.under(rules)), visit.words().title(rules),
                        rules == run.rules);
    }
    QJsonArray lengths;
    for (int in = run.lengths().first; in <= run.lengths().second; ++in) {
        lengths += choice(puzzleAddress(visit, run.ofLength(in), {{u"in"_s, QString::number(in)}}),
                          in, in == run.length());
    }
    QJsonArray themes;
    for (const PuzzleTheme& theme : PuzzleTheme::under(run.rules)) {
        themes += choice(puzzleAddress(visit, run.about(theme)), themeName(visit.words(), theme),
                         theme == run.theme);
    }
    return {{u"sets"_s, sets},      {u"isPractice"_s, run.set == PuzzleSet::Practice},
            {u"games"_s, games},    {u"theme"_s, themeName(visit.words(), run.theme)},
            {u"themes"_s, themes},  {u"hasLengths"_s, lengths.size() > 1},
            {u"lengths"_s, lengths}};
}

/// Only a POST stores anything, and only for a browser that can be known again.
Refusable<> keepProgress(const Visit& visit, const PuzzleRun& run) {
    if (visit.request.isRead() || !visit.hasCookie) {
        return {};
    }
    StoredPeople people = visit.lobby.store().people();
    const auto person =
        visit.device.people.empty() ? people.meetPlayerOn(visit.key()) : visit.device.playing().id;
    return person ? people.keepProgress(*person, run.progress) : refusalIn(person);
}

QString studyLinkTo(const Game& game, const Visit& visit) {
    return addressOf(u"study.html"_s,
                     studyFields(Record::readyMade(game), game.moves()) + visit.wayBack());
}

void showPuzzle(const Visit& visit, const PuzzleRun& run, const QString& notice = {}) {
    const Wording& words = visit.words();
    const BoardScene scene = sceneOf(run);
    const bool isSolved = run.isAt(PuzzleAttempt::Stage::Solved);
    const bool isTodays = run.set == PuzzleSet::Daily && run.day == run.today;
    const QJsonObject view{
        {u"address"_s, puzzleAddress(visit, run)},
        {u"today"_s, run.today.toString(Qt::ISODate)},
        {u"onAnotherDay"_s, puzzleAddress(visit, isTodays ? run.inSet(run.set) : run)},
        {u"style"_s, codeOf(styleOf(scene.game.rules()))},
        {u"title"_s, words.title(scene.game.rules())},
        {u"summary"_s, words.summary(scene.game.rules())},
        {u"task"_s, puzzleTask(words, run)},
        {u"remark"_s, puzzleRemark(words, run)},
        {u"solvedCount"_s, puzzleHeading(words, run)},
        {u"notice"_s, notice},
        {u"board"_s, boardView(scene, words)},
        {u"isOpen"_s, run.isOpen()},
        {u"isWrong"_s, run.isAt(PuzzleAttempt::Stage::Wrong)},
        {u"celebrates"_s, isSolved},
        {u"toStudy"_s, isSolved ? studyLinkTo(scene.game, visit) : QString{}},
        {u"isLesson"_s, run.series != nullptr},
        {u"choices"_s, run.series ? QJsonValue{false} : choicesView(visit, run)}};
    visit.send(pageResponse(200, renderPage(u"puzzle"_s, words, visit.withLinks(view))));
}

/// Gets `run` what it awaits, and goes to its address.
void goOnWith(const Visit& visit, const PuzzleRun& run) {
    if (!run.isWaiting()) {
        if (const auto kept = keepProgress(visit, run); !kept) {
            showPuzzle(visit, run, visit.words().refusal(kept.error()));
        } else {
            run.attempt ? visit.redirect(puzzleAddress(visit, run)) : showPuzzle(visit, run);
        }
        return;
    }
    // Any position can be passed off as a puzzle, so this is help like any other.
    const auto allowed = run.attempt ? visit.admitSearch(run.attempt->position, visit.device)
                                     : visit.checkRoomToSearch(run.rules);
    if (!allowed) {
        visit.refuse(allowed.error());
        return;
    }
    auto* pending = new Exchange::Pending{visit};
    pending->search = visit.site.puzzles.answer(
        run, [&] { return latestGamesOf(visit); },
        [visit, pending](const PuzzleRun& next) {
            pending->deleteLater();
            goOnWith(visit, next);
        });
}

} // namespace

void visitPuzzle(const Visit& visit) {
    if (!visit.lobby.hosting().givesAdvice) {
        visit.refuse(TableError::AnalysisOff);
        return;
    }
    const auto field = visit.fieldReader();
    const auto progress = visit.lobby.store().people().progressOf(visit.device.playing().id);
    if (!progress) {
        visit.refuse(progress.error());
        return;
    }
    const auto run = readPuzzle(field, {*progress, visit.today()});
    const QString button = field(u"do"_s).value_or(QString{});
    if (!run) {
        visit.fail({400, "bad-puzzle", textProblem(visit.words(), run.error())});
    } else if (run->isWaiting()) {
        goOnWith(visit, *run);
    } else if (const auto move = field(u"move"_s)) {
        const auto next = run->after({*move});
        next ? goOnWith(visit, *next)
             : showPuzzle(visit, *run, visit.words().refusal(next.error(), run->rules));
    } else if (button == u"next") {
        goOnWith(visit, nextInCourse(*run));
    } else if (button == u"replay") {
        goOnWith(visit, run->replayed());
    } else if (button == u"hint" || button == u"retry") {
        goOnWith(visit, button == u"hint" ? run->hinted() : run->retried());
    } else {
        showPuzzle(visit, *run);
    }
}

} // namespace gato::service
