#include "puzzles/puzzle_maker.h"
#include "puzzles/puzzle_progress.h"
#include "puzzles/puzzle_run.h"
#include "record/codes.h"
#include "solver/minimax.h"
#include "support/kept_table.h"

#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

using Stage = PuzzleAttempt::Stage;

/// By trying every move, with nothing of the solver's.
bool winsWithin(Game& game, Mark winner, int plies) {
    if (game.isOver() || plies == 0) {
        return game.winner() == winner;
    }
    const auto wins = [&](Cell move) {
        game.play(move).value();
        const bool result = winsWithin(game, winner, plies - 1);
        game.undo().value();
        return result;
    };
    const auto moves = game.legalMoves();
    return game.turn() == winner ? std::ranges::any_of(moves, wins)
                                 : std::ranges::all_of(moves, wins);
}

std::vector<Cell> firstMovesThatWin(Game game, int in) {
    const Mark winner = *game.turn();
    const int plies = 2 * in - (game.rules().misere() ? 0 : 1);
    std::vector<Cell> moves = game.legalMoves();
    std::erase_if(moves, [&](Cell move) {
        game.play(move).value();
        const bool wins = in > 0 && winsWithin(game, winner, plies - 1);
        game.undo().value();
        return !wins;
    });
    return moves;
}

PuzzleAttempt solvedWithHints(const Puzzle& puzzle) {
    Engine engine;
    auto attempt = PuzzleAttempt::of(puzzle);
    while (attempt.stage() == Stage::Solving) {
        attempt = attempt.after(*attempt.hinted(engine, {}).hint, engine, {});
    }
    return attempt;
}

// X O .
// . X .   X wins in 2, by a1 or a2.
// . . O
const Puzzle forkPuzzle{played("b2 b3 a3 c1"), 2};

PuzzleRun answered(const PuzzleRun& run, const PuzzleSupply& supply = {},
                   const Limits& limits = {}) {
    Engine engine;
    return run.answered(engine, limits, supply);
}

PuzzleRun afterMove(const PuzzleRun& run, const char* move) {
    return answered(run.after(typed(move)).value());
}

const Puzzle linePuzzle{played("a3 a2 b3 b2"), 1};

} // namespace

class PuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void aPuzzleIsWonInItsLengthAndNoSooner_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<int>("in");
        for (const auto& [rules, longest] : {std::pair{"3x3k3p2", 3},
                                             {"7x6k4p2-gravity", 4},
                                             {"15x15k5p2", 2},
                                             {"4x4k3p2-misere", 2},
                                             {"6x6k4p2-exact", 2}}) {
            for (int in = 1; in <= longest; ++in) {
                QTest::addRow("%s in %d", rules, in) << rules << in;
            }
        }
    }
    void aPuzzleIsWonInItsLengthAndNoSooner() {
        QFETCH(QString, rules);
        QFETCH(int, in);
        for (const std::uint64_t seed : {1, 2}) {
            const Puzzle puzzle = makePuzzle(*parseRulesCode(rules), in, seed).value();
            QVERIFY(!puzzle.solutions.empty());
            QCOMPARE(names(puzzle.solutions), names(firstMovesThatWin(puzzle.game, in)));
            QVERIFY(firstMovesThatWin(puzzle.game, in - 1).empty());

            const PuzzleAttempt solved = solvedWithHints(puzzle);
            QCOMPARE(solved.stage(), Stage::Solved);
            QVERIFY2(solved.movesLeft() == 0, "the defence lasts as long as it can");
        }
    }

    void aBoundedProofAgreesWithMinimax() {
        for (const bool misere : {false, true}) {
            Engine engine;
            int index = 0;
            for (Game game : everyUnfinishedPosition(rulesOf({.misere = misere}))) {
                const int plies = ++index % 7;
                const Mark mark = markAt(index / 7 % 2);
                QCOMPARE(engine.winsWithin(game, mark, plies).value(),
                         winsWithin(game, mark, plies));
            }
        }
    }

    void thePuzzleOfADayIsTheSameOnEveryMachine() {
        QCOMPARE(
            QString::fromStdString(names(puzzleOfTheDay({2027, 1, 7})->game.moves())),
            "f1 c1 e1 d1 a1 c2 c3 d2 d3 e2 f2 e3 d4 e4 e5 d5 c4 f3 f4 c5 c6 d6 a2 a3 a4 a5 a6");
        QVERIFY(puzzleOfTheDay({2027, 1, 14})->id() != puzzleOfTheDay({2027, 1, 7})->id());
    }

    void aWinThatCannotBeIsNotInvented() { QVERIFY(!makePuzzle(Rules::classic(), 5, 1)); }

    void anyMoveThatWinsInTimeIsRightAndAnotherIsRefuted() {
        Engine engine;
        const auto start = PuzzleAttempt::of(forkPuzzle);
        for (const Cell move : {Cell{0, 0}, Cell{0, 1}}) {
            QCOMPARE(start.after(move, engine, {}).stage(), Stage::Solving);
            QVERIFY(start.after(move, engine, {}).isClean);
        }
        const PuzzleAttempt wrong = start.after({2, 2}, engine, {});
        QCOMPARE(wrong.stage(), Stage::Wrong);
        QCOMPARE(nameOf(wrong.position.moves().back()), "a1");
        QVERIFY(wrong.retried().position == forkPuzzle.game);
        QVERIFY(!wrong.retried().isClean);
    }

    void aHintGivesTheIdeaBeforeTheCell() {
        Engine engine;
        const PuzzleAttempt once = PuzzleAttempt::of(forkPuzzle).hinted(engine, {});
        QCOMPARE(once.idea->name, Idea::Name::Fork);
        QVERIFY(!once.notes().lookAt.empty());
        QVERIFY(!once.notes().advice);
        QCOMPARE(once.hinted(engine, {}).notes().advice->move.column, 0);
    }

    void theEasyOnesVary() {
        QSet<QString> different;
        int onTheFloor = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const Puzzle puzzle = makePuzzle(Rules::four(), 1, seed).value();
            different += puzzle.id();
            onTheFloor += puzzle.solutions.front().row == 0;
        }
        QVERIFY2(different.size() >= 95 && onTheFloor <= 30,
                 qPrintable(QString{"%1, %2"}.arg(different.size()).arg(onTheFloor)));
    }

    void eachThemeHasPuzzlesOnIt() {
        Engine engine;
        PuzzleProver prover{engine, {}, 1'000'000};
        for (const Rules& rules : {Rules::classic(), Rules::four(), Rules::renju()}) {
            for (const PuzzleTheme& theme : PuzzleTheme::under(rules)) {
                QVERIFY(theme.code().isEmpty() || PuzzleTheme::parse(theme.code()) == theme);
                const auto puzzle = makePuzzle(rules, theme.lengths(rules).first, 1, {}, theme);
                QVERIFY2(puzzle && puzzle->goal == theme.goal, qPrintable(theme.code()));
                const Idea idea = theme.goal == Puzzle::Goal::Win
                                      ? solvedWithHints(*puzzle).idea.value()
                                      : prover.dangerIn(puzzle->game).value().idea;
                QCOMPARE(idea.name, theme.idea.value_or(idea.name));
            }
        }
    }

    void aMissedBlockIsAMistakeThatComesBackIfItIsFailed() {
        Engine engine;
        const QDate monday{2027, 1, 4};
        const PuzzleSupply games{
            .games = {{played("a1 d1 a2 d2 b1 d3 b2 d4", Rules::four()), {6}}}};
        const auto first = [&](const PuzzleRun& run, QDate day, const PuzzleSupply& supply) {
            return PuzzleRun{PuzzleProgress::read(run.progress.text()), day}
                .inSet(PuzzleSet::Mistakes)
                .answered(engine, {}, supply);
        };
        const auto after = [&](const PuzzleRun& run, const char* move) {
            return run.after({QString{move}})->answered(engine, {}, {});
        };
        PuzzleRun run = after(first({}, monday, games), "g");
        QCOMPARE(run.attempt->position.winner(), Mark::O);
        run = after(run, "d");
        QVERIFY(run.isAt(PuzzleAttempt::Stage::Solved) &&
                !first(run, monday.addDays(2), games).attempt);
        run = after(first(run, monday.addDays(3), {}), "d");
        QVERIFY(run.attempt->isClean && !first(run, monday.addDays(30), games).attempt);
    }

    void theNextPuzzleFollowsHowOneIsDoing() {
        PuzzleProgress progress;
        const auto solve = [&](std::uint64_t seed, bool isClean) {
            PuzzleAttempt attempt = solvedWithHints(
                *makePuzzle(Rules::four(), progress.lengthFor(Rules::four()), seed));
            attempt.isClean = isClean;
            for (int times = 0; times < 2; ++times) {
                progress.climb(attempt);
                progress.note(attempt, PuzzleSet::Practice, {});
            }
            progress = PuzzleProgress::read(progress.text());
            return progress.lengthFor(Rules::four());
        };
        QCOMPARE((QList{solve(1, true), solve(2, true), solve(3, true), solve(4, false),
                        solve(5, false)}),
                 (QList{1, 1, 2, 2, 1}));
        QCOMPARE(progress.solved(), 5);
        QCOMPARE(progress.lengthFor(Rules::gomoku()), 1);
        QCOMPARE(PuzzleProgress::read("no base 64").solved(), 0);
    }

    void ownMissedWinsBecomePuzzles() {
        KeptTable kept{"human,easy"};
        // X misses the fork at move 5, and O then misses a1.
        kept.play("b2 b3 a3 c1 c3 a2 c2 b1 a1");
        const auto games = ownMovesIn(kept.records(), kept.owners().front());
        const Puzzle first = puzzleOfMistakes(games, {}).value();
        QCOMPARE(first.id(), forkPuzzle.id());
        const Puzzle second = puzzleOfMistakes(games, {first.id()}).value();
        QCOMPARE(names(second.solutions), "a1");
        QVERIFY(!puzzleOfMistakes(games, {first.id(), second.id()}));
    }

    void goingBackNeitherMakesAFirstTryNorCountsTwice() {
        const auto reopened = [](const PuzzleRun& run, const Puzzle& puzzle) {
            return PuzzleRun{PuzzleProgress::read(run.progress.text())}.at(
                PuzzleAttempt::of(puzzle));
        };
        PuzzleRun run = afterMove(reopened({}, linePuzzle), "a1");
        run = afterMove(reopened(run, linePuzzle), "c3");
        QVERIFY(run.isAt(Stage::Solved) && !run.attempt->isClean);
        run = afterMove(reopened(run, {played("a1 a2 b1 b2"), 1}), "c1");
        run = afterMove(reopened(run, linePuzzle), "c3");
        QCOMPARE(run.progress.solved(), 2);
    }

    void aPuzzleDoesNotComeTwiceInARow() {
        const PuzzleRun first = answered(PuzzleRun{}.next(), {.seed = 1});
        QVERIFY(answered(first.next(), {.seed = 1}).attempt->puzzle.id() !=
                first.attempt->puzzle.id());
    }

    void aMoveOrAHintWhoseProofRunsOutIsNotJudged() {
        const Puzzle puzzle = makePuzzle(Rules::four(), 4, 1).value();
        const PuzzleRun run = PuzzleRun{}.at(PuzzleAttempt::of(puzzle));
        for (const PuzzleRun& asked :
             {run.after({puzzle.solutions.front()}).value(), run.hinted()}) {
            const PuzzleRun late = answered(asked, {}, {.shouldStop = [] { return true; }});
            QVERIFY(late.attempt->ranOutOfTime && late.attempt->isClean && !late.attempt->hint);
            QCOMPARE(late.scene().game, puzzle.game);
        }
    }

    void unsolvedMistakesComeRoundAgain() {
        KeptTable kept{"human,easy"};
        for (int game = 0; game < 2; ++game) {
            kept.send(command::Reset{});
            kept.play("b2 b3 a3 c1 c3 a2 c2 b1 a1");
        }
        const PuzzleSupply supply{.games = ownMovesIn(kept.records(), kept.owners().front())};
        PuzzleRun run = PuzzleRun{}.inSet(PuzzleSet::Mistakes);
        QList<std::size_t> marks;
        for (int press = 0; press < 4; ++press, run = run.next()) {
            run = answered(run, supply);
            marks += run.scene().game.moves().size();
        }
        QCOMPARE(marks, (QList<std::size_t>{4, 6, 4, 6}));

        run = answered(answered(run, supply).next(), supply);
        QVERIFY(!run.isBackAtLastMistake());
        run = answered(afterMove(run, "a1").next(), supply);
        const PuzzleRun again = answered(run.next(), supply);
        QCOMPARE(again.isBackAtLastMistake(), true);
    }

    void todaysPuzzleIsSolvedUntilTomorrow() {
        const QDate friday{2027, 1, 8};
        PuzzleRun run = answered(PuzzleRun{.today = friday}.inSet(PuzzleSet::Daily), {linePuzzle});
        QVERIFY(!run.progress.hasSolvedPuzzleOf(friday));
        const auto progress = PuzzleProgress::read(afterMove(run, "c3").progress.text());
        QVERIFY(progress.hasSolvedPuzzleOf(friday) &&
                !progress.hasSolvedPuzzleOf(friday.addDays(1)));
    }
};

QTEST_GUILESS_MAIN(PuzzlesTest)
#include "puzzles_test.moc"
