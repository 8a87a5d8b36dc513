#include "lessons/learning.h"
#include "record/codes.h"
#include "support/games.h"

#include <QRegularExpression>
#include <QTest>

using namespace gato;
using namespace gato::test;
using Stage = PuzzleAttempt::Stage;

namespace {

const Limits ample{.seed = 1, .nodes = 50'000'000};

QString threatsOn(const Game& game) {
    QStringList codes;
    for (const Threat& threat : threatsIn(game)) {
        codes += codeOf(threat.mark) + codeOf(threat.cell);
    }
    return codes.join(u' ');
}

std::vector<Cell> movesThatKeep(const Game& game, Engine& engine) {
    const Analysis analysis = engine.analyse(game, ample).value();
    std::vector<Cell> moves = game.legalMoves();
    std::erase_if(moves, [&](Cell move) {
        const Value value = std::ranges::find(analysis, move, &MoveValue::move)->value;
        return value != analysis.front().value && value != Value::Unknown;
    });
    return moves;
}

PuzzleRun answered(const PuzzleRun& run, Engine& engine) {
    return run.isWaiting() ? run.answered(engine, {}, {.seed = 7}) : run;
}

PuzzleRun solved(PuzzleRun run, Engine& engine) {
    for (int moves = 0; run.isOpen() && moves <= Puzzle::longest; ++moves) {
        const Cell move = answered(run.hinted(), engine).attempt->hint.value();
        run = answered(run.after({move}).value(), engine);
    }
    return run;
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

    static void addEveryStep() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("index");
        for (const Lesson& lesson : course()) {
            for (int index = 0; index < std::ssize(lesson.steps); ++index) {
                QTest::addRow("%s %d", qPrintable(lesson.id()), index) << lesson.id() << index;
            }
        }
    }

private slots:
    void theEngineProvesEveryClaim_data() { addEveryStep(); }
    void theEngineProvesEveryClaim() {
        QFETCH(QString, id);
        QFETCH(int, index);
        const LessonStep& step = lessonCalled(id)->steps[index];
        const Puzzle& puzzle = lessonCalled(id)->series.given[index];
        const Game& game = puzzle.game;
        Engine engine;
        PuzzleProver prover{engine, {}, *ample.nodes};
        if (step.threats) {
            QCOMPARE(threatsOn(game), step.threats);
        }
        if (step.goal == Puzzle::Goal::Win) {
            const auto proven = prover.puzzleIn(game, step.in);
            QVERIFY(proven);
            QCOMPARE(names(proven->solutions), std::string{step.solutions});
            for (const Cell move : puzzle.solutions) {
                const Idea idea = prover.ideaOf(game, move).value();
                QCOMPARE(codeOf(idea.name), codeOf(*step.idea));
                QCOMPARE(names(idea.after), "");
            }
        } else if (step.goal == Puzzle::Goal::Defend) {
            const Mistake danger = prover.dangerIn(game).value();
            QCOMPARE(names(danger.mends), std::string{step.solutions});
            QCOMPARE(codeOf(danger.idea.name), codeOf(*step.idea));
        } else {
            QCOMPARE(names(movesThatKeep(game, engine)), std::string{step.solutions});
        }
        // A cell is named only as a mark that is there, or as a threat that is proven above.
        static const QRegularExpression cellName{R"(\b[a-o]\d+\b)"};
        for (const auto& named : cellName.globalMatch(QString{step.before} + u' ' + step.after)) {
            QVERIFY(QString{step.threats}.contains(named.captured()) ||
                    game.at(parseCells(game.rules(), named.captured()).front()));
        }
    }

    void everyRightMoveIsAcceptedAndEveryWrongOneAnswered_data() { addEveryStep(); }
    void everyRightMoveIsAcceptedAndEveryWrongOneAnswered() {
        QFETCH(QString, id);
        QFETCH(int, index);
        const PuzzleRun start = PuzzleRun{}.inSeries(lessonCalled(id)->series, index);
        const Puzzle& puzzle = start.attempt->puzzle;
        Engine engine;
        int wrongOnes = 0;
        for (const Cell move : puzzle.game.legalMoves()) {
            const bool isRight = std::ranges::count(puzzle.solutions, move) > 0;
            // Of the many on a large board, a spread will do.
            if (!isRight && puzzle.game.rules().isGomoku() && wrongOnes++ % 60 != 0) {
                continue;
            }
            const PuzzleRun next = answered(start.after({move}).value(), engine);
            QCOMPARE(next.isAt(Stage::Wrong), !isRight);
            QVERIFY(isRight ? solved(next, engine).isAt(Stage::Solved)
                            : next.attempt->wrongMoves > 1);
        }
    }

    void answeringOnTopIsEnoughWhereALessonSaysSo() {
        const std::function<bool(const Game&)> wins = [&](const Game& game) {
            return std::ranges::all_of(game.legalMoves(), [&](Cell move) {
                Game next = game;
                next.play(move).value();
                return next.play(Cell{move.column, move.row + 1}) &&
                       (next.isOver() ? !next.line().empty() : wins(next));
            });
        };
        for (const char* id : {"follow-up", "odd-even"}) {
            const Puzzle& puzzle = lessonCalled(id)->series.given.front();
            Game game = puzzle.game;
            game.play(puzzle.solutions.front()).value();
            QVERIFY2(wins(game), id);
        }
    }

    void aLessonEndsInFreshPuzzlesAndLeadsToTheNext() {
        Engine engine;
        const Lesson& lesson = *lessonCalled("stacked");
        PuzzleRun run = PuzzleRun{}.inSeries(lesson.series);
        QSet<QString> met;
        for (int step = 0; step < lesson.series.size(); ++step) {
            QVERIFY(run.progress.finished().isEmpty());
            met += run.attempt->puzzle.id();
            run = solved(run, engine);
            QCOMPARE(run.attempt->idea->name, Idea::Name::Stacked);
            run = answered(nextInCourse(run), engine);
        }
        QCOMPARE(met.size(), lesson.series.size());
        QCOMPARE(lessonOf(run)->id(), "seven");
        QCOMPARE(Learning::of(PuzzleProgress::read(run.progress.text()), {}).lesson->id(), "seven");
    }

    void everyLessonHasFreshPuzzles() {
        Engine engine;
        for (const Lesson& lesson : course()) {
            const PuzzleRun run = PuzzleRun{}.inSeries(lesson.series, lesson.series.size());
            QVERIFY2(answered(run, engine).attempt, qPrintable(lesson.id()));
        }
    }

    void aReviewedMistakeCountsOnceAndLeadsToItsLesson() {
        Record record = Record::readyMade(played("a1 d1 a2 d2 b1 d3 b2 d4", Rules::four()));
        record.place = 1;
        const auto judged = review(record.game, {.seed = 1, .nodes = 20'000});
        PuzzleProgress progress;
        QCOMPARE(Learning::of(progress, {}).lesson->id(), "line");
        noteReview(progress, record, Mark::X, judged);
        noteReview(progress, record, Mark::X, judged);
        const Learning learning = Learning::of(PuzzleProgress::read(progress.text()), {});
        QCOMPARE(learning.habits.front().mistake, Idea::Name::MissedBlock);
        QCOMPARE(learning.habits.front().games, 1);
        QCOMPARE(learning.next, Learning::Next::LessonForHabit);
        QCOMPARE(learning.lesson->id(), "four-block");
    }
};

QTEST_GUILESS_MAIN(CourseTest)
#include "course_test.moc"
