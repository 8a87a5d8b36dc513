#include "service/page/puzzle/puzzle_address.h"

#include "lessons/lesson.h"
#include "record/codes.h"

#include <algorithm>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

FileResult<PuzzleAttempt> attemptIn(const RuleWishes::FieldReader& field, const Game& start) {
    const auto text = [&](const QString& key) { return field(key).value_or(QString{}); };
    const auto position = playMoves(start, text(u"played"_s).toStdString());
    if (!position || start.isOver()) {
        return std::unexpected(position ? FileProblem{Error::GameOver}
                                        : FileProblem{position.error()});
    }
    const std::size_t played = position->moves().size() - start.moves().size();
    PuzzleAttempt attempt{.puzzle = {start, std::clamp(text(u"in"_s).toInt(), 1, Puzzle::longest)},
                          .position = *position,
                          .wrongMoves = std::min<std::size_t>(text(u"wrong"_s).toUInt(), played),
                          .showsCell = field(u"cell"_s).has_value(),
                          .ranOutOfTime = field(u"unproven"_s).has_value(),
                          .isClean = !field(u"helped"_s)};
    attempt.puzzle.goal = field(u"defend"_s) ? Puzzle::Goal::Defend : Puzzle::Goal::Win;
    if (const auto idea = parseCode<Idea::Name>(text(u"idea"_s))) {
        attempt.idea = Idea{.name = *idea,
                            .after = parseCells(start.rules(), text(u"after"_s)),
                            .marks = parseCells(start.rules(), text(u"look"_s))};
    }
    const Game open = attempt.retried().position;
    if (const auto move = parseMove(open, text(u"hint"_s).toStdString());
        move && open.check(*move)) {
        attempt.hint = *move;
    }
    return attempt;
}

} // namespace

FileResult<PuzzleRun> readPuzzle(const RuleWishes::FieldReader& field, PuzzleRun run) {
    const auto linked = parseStudyFields(field);
    if (!linked) {
        return std::unexpected(linked.error());
    }
    const Game& start = linked->file.record.game;
    if (start.rules().players() != 2) {
        return std::unexpected(FileProblem{Error::NeedsTwoPlayers});
    }
    const auto in = field(u"in"_s);
    const bool holdsPuzzle = in && (field(u"played"_s) || start != Game{start.rules()});
    if (holdsPuzzle || RuleWishes::ofFields(field)->any()) {
        run.rules = start.rules();
    }
    const auto text = [&](const QString& key) { return field(key).value_or(QString{}); };
    const auto theme = PuzzleTheme::parse(text(u"theme"_s));
    run = run.about(theme.value_or(PuzzleTheme{})).under(run.rules);
    run = run.inSet(parseCode<PuzzleSet>(text(u"set"_s)).value_or(run.set));
    if (const Lesson* lesson = lessonCalled(text(u"lesson"_s))) {
        run = run.inSeries(lesson->series, text(u"step"_s).toInt());
    }
    if (!holdsPuzzle || (run.isGiven() && run.attempt->puzzle.game != start)) {
        return in && !run.series ? run.ofLength(in->toInt()) : run;
    }
    if (const auto length = field(u"length"_s)) {
        run.progress.chooseLength(run.rules, length->toInt());
    }
    run.day = QDate::fromString(field(u"day"_s).value_or(QString{}), Qt::ISODate);
    auto attempt = attemptIn(field, start);
    if (attempt && run.isGiven()) {
        attempt->puzzle = run.attempt->puzzle;
    }
    if (attempt && field(u"again"_s)) {
        run.leftId = attempt->puzzle.id();
    }
    return attempt ? FileResult<PuzzleRun>{run.at(*attempt)} : std::unexpected(attempt.error());
}

LinkFields puzzleFields(const PuzzleRun& run) {
    const auto& attempt = run.attempt;
    const Game start = attempt ? attempt->puzzle.game : Game{run.rules};
    LinkFields all = studyFields(Record::readyMade(start), start.moves());
    const auto addIf = [&](bool holds, const QString& key, const QString& value) {
        if (holds) {
            all.append({key, value});
        }
    };
    addIf(run.set != PuzzleSet::Practice, u"set"_s, codeOf(run.set));
    addIf(!run.series && run.theme != PuzzleTheme{}, u"theme"_s, run.theme.code());
    if (run.series) {
        all += {{u"lesson"_s, run.series->id}, {u"step"_s, QString::number(run.step)}};
    }
    if (!attempt) {
        return all;
    }
    const QStringList played = codesOf(attempt->position.moves()).mid(std::ssize(start.moves()));
    all += {{u"in"_s, QString::number(attempt->puzzle.in)}, {u"played"_s, played.join(u',')}};
    addIf(run.set == PuzzleSet::Daily, u"day"_s, run.day.toString(Qt::ISODate));
    addIf(attempt->wrongMoves > 0, u"wrong"_s, QString::number(attempt->wrongMoves));
    addIf(!attempt->isClean, u"helped"_s, u"on"_s);
    addIf(attempt->ranOutOfTime, u"unproven"_s, u"on"_s);
    addIf(attempt->hint.has_value(), u"hint"_s, codeOf(attempt->hint.value_or(Cell{})));
    addIf(run.isBackAtLastMistake(), u"again"_s, u"on"_s);
    addIf(attempt->showsCell, u"cell"_s, u"on"_s);
    addIf(attempt->puzzle.goal == Puzzle::Goal::Defend, u"defend"_s, u"on"_s);
    if (const auto& idea = attempt->idea) {
        all.append({u"idea"_s, codeOf(idea->name)});
        addIf(run.isOpen(), u"look"_s, codesOf(idea->marks).join(u','));
        addIf(run.isOpen() && !idea->after.empty(), u"after"_s, codesOf(idea->after).join(u','));
    }
    return all;
}

} // namespace gato::service
