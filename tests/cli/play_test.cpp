#include "program.h"
#include "support/files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace gato::test;
using namespace Qt::StringLiterals;

namespace {

const QString twoPeople = u"--seats human,human"_s;
// Far too large to solve, so the computer thinks for its whole second.
const QString slowComputer = u"--preset gomoku --seats human,best"_s;

Link currentLink() {
    QFETCH_GLOBAL(Link, link);
    return link;
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase_data() {
        QTest::addColumn<Link>("link");
        QTest::newRow("pipe") << Link::Pipe;
        if (hasTerminals) {
            QTest::newRow("terminal") << Link::Terminal;
        }
    }

    void initTestCase() { QVERIFY(QDir::setCurrent(folder_.path())); }
    void cleanupTestCase() { QDir::setCurrent(QDir::rootPath()); }

    void aGameEndsAndTheRightPlayerStartsTheNext_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("starter");
        QTest::newRow("win") << "1|B2| b 3 |7|c3" << "3 │[X]│[X]│[X]│"
                             << "X wins!\nScore: X 1, O 0, draws 0" << "O";
        QTest::newRow("draw") << "1|2|3|5|4|6|8|7|9" << "1 │ O │ X │(X)│"
                              << "It’s a draw.\nScore: X 0, O 0, draws 1" << "O";
        QTest::newRow("taken cell") << "1|1|4|2|5|9|6" << "That cell is taken.\nO to move"
                                    << "O wins!\nScore: X 0, O 1, draws 0" << "X";
    }

    void aGameEndsAndTheRightPlayerStartsTheNext() {
        QFETCH(QString, lines);
        QFETCH(QString, shown);
        QFETCH(QString, ending);
        QFETCH(QString, starter);
        Program cli{twoPeople, currentLink()};
        QVERIFY(answers(cli, lines));
        GATO_PRINTS(cli, ending + u"\nPlay again? %1 starts. [y/n] "_s.arg(starter));
        QVERIFY(cli.output().contains(shown));

        cli.type(u"Y"_s);
        GATO_PRINTS(cli, u"2 │ 4 │ 5 │ 6 │"_s);
        QVERIFY(answers(cli, u"1|4|2|5|3"_s));
        GATO_PRINTS(cli, starter + u" wins!"_s);
        GATO_PRINTS(cli, u"[y/n] "_s);
        cli.type(u"no"_s);
        QCOMPARE(cli.exitCode(), 0);
    }

    void aBadMoveIsExplainedAndCostsNoTurn() {
        Program cli{twoPeople, currentLink()};
        QVERIFY(answers(cli, u"10|dog||undo|help"_s));
        GATO_PRINTS(cli, u"Take back your last move"_s);
        QVERIFY(answers(cli, u"5"_s));
        GATO_PRINTS(cli, u"X played b2."_s);
        QVERIFY(cli.output().contains(u"That is off the board. Type a number from 1 to 9"));
        QVERIFY(cli.output().contains(u"That is not a move."));
        QVERIFY(cli.output().contains(u"There is no move to undo."));
    }

    void undoTakesBackTheComputersReplyToo() {
        Program cli{{}, currentLink()};
        QVERIFY(answers(cli, u"5|undo"_s));
        GATO_PRINTS(cli, u"Taken back."_s);
        for (const auto* row :
             {"│ 1 │ 2 │ 3 │", "│ 4 │ 5 │ 6 │", "│ 7 │ 8 │ 9 │", "Your turn (X)"}) {
            GATO_PRINTS(cli, row);
        }
        QVERIFY(cli.output().contains(u"The computer (O) played"));
    }

    void clubRulesAreTyped() {
        Program cli{twoPeople + u" --renju --opening swap2 --clock 5+3"_s, currentLink()};
        GATO_PRINTS(cli, u"renju · Swap2 · 5"_s);
        QVERIFY(answers(cli, u"h8|h9|c3"_s));
        GATO_PRINTS(cli, u"swap: Play as X"_s);
        QVERIFY(answers(cli, u"swap|resign"_s));
        GATO_PRINTS(cli, u"O resigned. X wins!"_s);
    }

    void theComputerAnswersAnOfferOfADraw() {
        Program drawn{u"--seats human,best"_s, currentLink()};
        QVERIFY(answers(drawn, u"b2|draw"_s));
        GATO_PRINTS(drawn, u"A draw, by agreement."_s);

        Program open{u"--preset gomoku --seats human,easy"_s, currentLink()};
        QVERIFY(answers(open, u"h8|draw"_s));
        GATO_PRINTS(open, u"said no."_s);
    }

    void aClockRunsOutAtThePrompt() {
        Program cli{twoPeople + u" --clock 0.02"_s, currentLink()};
        QVERIFY(answers(cli, u"5|1"_s));
        GATO_PRINTS(cli, u"X ran out of time. O wins!"_s);
        GATO_PRINTS(cli, u"Play again?"_s);
        cli.type(u"n"_s);
        QCOMPARE(cli.exitCode(), 0);
    }

    void linesSentAheadWaitForTheComputer() {
        Program cli{u"--preset four --seats human,hard"_s, currentLink()};
        GATO_PRINTS(cli, u"Your turn"_s);
        cli.send("1\n7\n4\n");
        for (const auto* column : {"a", "g", "d"}) {
            GATO_PRINTS(cli, u"You played %1"_s.arg(column));
            GATO_PRINTS(cli, u"The computer (O) played"_s);
        }
    }

    void aHintAndAReviewSayWhy() {
        Program cli{twoPeople, currentLink()};
        QVERIFY(answers(cli, u"1|5|2|threats"_s));
        GATO_PRINTS(cli, u"X would make a line now on c3."_s);
        QVERIFY(answers(cli, u"hint"_s));
        GATO_PRINTS(cli, u"Marked: a3 and b3"_s);
        QVERIFY(answers(cli, u"hint"_s));
        GATO_PRINTS(cli, u"│ X │(X)│ * │"_s);
        GATO_PRINTS(cli, u"c3 blocks"_s);
        QVERIFY(answers(cli, u"9|review"_s));
        GATO_PRINTS(
            cli,
            u"The move to learn from is move 4. X had a3 and b3 in a line. O needed to block on c3."_s);
    }

    void aSavedGameGoesOnInTheSameSeat() {
        Program first{u"--seats random,human"_s, currentLink()};
        QVERIFY(answers(first, u"save no/where|save \"año 1\"|quit"_s));
        QCOMPARE(first.exitCode(), 0);
        QVERIFY(first.output().contains(u"no such folder"));

        Program second{u"\"año 1.gato\""_s, currentLink()};
        GATO_PRINTS(second, u"│(X)│"_s);
        GATO_PRINTS(second, u"Your turn (O)"_s);
    }

    void saveWithoutANameReplacesNoOtherGame() {
        QFile::remove(u"game.gato"_s);
        QFile::remove(u"game-2.gato"_s);
        for (const auto* name : {"game.gato", "game-2.gato"}) {
            Program cli{twoPeople, currentLink()};
            QVERIFY(answers(cli, u"save|5|save|quit"_s));
            QCOMPARE(cli.output().count(u"Saved as %1."_s.arg(name)), 2);
        }
    }

    void saveWithoutANameLeavesATournamentsRecordAlone() {
        const QByteArray record = "Piskvorky 15x15, 11:11, 0\n8,8,250\n";
        for (const QString& path : {u"record.psq"_s, u"record.txt"_s, u"record"_s}) {
            writeFile(path, record);
            Program cli{u"./"_s + path, currentLink()};
            QVERIFY(answers(cli, u"save|quit"_s));
            GATO_PRINTS(cli, u"Goodbye."_s);
            QVERIFY(cli.output().contains(u"Saved as game"));
            QCOMPARE(contentsOf(path), record);
        }
    }

    void aLetterThatIsAColumnIsNoCommand() {
        Program cli{u"--size 26x4 --gravity "_s + twoPeople, currentLink()};
        QVERIFY(answers(cli, u"q|y"_s));
        GATO_PRINTS(cli, u"O played y1."_s);
    }

    void itEndsCleanlyAtAPromptAndWhileTheComputerThinks() {
        for (const bool isThinking : {false, true}) {
            for (const auto end : {&Program::endInput, &Program::interrupt}) {
                if (end == &Program::interrupt && !hasTerminals) {
                    continue;
                }
                Program cli{slowComputer, currentLink()};
                QVERIFY(isThinking ? answers(cli, u"h8"_s) && cli.prints(u"You played"_s)
                                   : cli.prints(u"> "_s));
                (cli.*end)();
                QCOMPARE(cli.exitCode(), 0);
                QVERIFY2(cli.output().endsWith(u"Goodbye.\n"), qPrintable(cli.output()));
                QCOMPARE(cli.errors(), QString{});
            }
        }
    }

    void aSeedRepeatsAGame() {
        const auto game = [](int seed) {
            Program cli{u"--preset four --seats random,easy --seed %1"_s.arg(seed)};
            cli.endInput();
            return cli.exitCode() == 0 ? cli.output() : QString{};
        };
        QVERIFY(game(1).contains(u"Play again?"));
        QCOMPARE(game(1), game(1));
        QVERIFY(game(1) != game(2));
    }

    void colourIsForATerminalThatWantsIt() {
        for (const auto* variable : {"NO_COLOR=", "NO_COLOR=1", "TERM=dumb"}) {
            Program cli{{}, currentLink(), {variable}};
            GATO_PRINTS(cli, u"> "_s);
            QCOMPARE(cli.output().contains(u'\x1b'),
                     currentLink() == Link::Terminal && variable == u"NO_COLOR="_s);
        }
    }

    void itSpeaksSpanishAndUnderstandsBothLanguages() {
#ifndef Q_OS_LINUX
        QSKIP("the language is not taken from the environment here");
#endif
        Program cli{twoPeople, currentLink(), {u"NO_COLOR=1"_s, u"LANGUAGE=es"_s}};
        QVERIFY(answers(cli, u"9|deshacer|8|undo|1|4|2|5|3"_s));
        GATO_PRINTS(cli, u"[s/n] "_s);
        cli.type(u"SÍ"_s);
        GATO_PRINTS(cli, u"Partida nueva."_s);
        QVERIFY(answers(cli, u"salir"_s));
        GATO_PRINTS(cli, u"Hasta luego."_s);
    }

    void outcomesMovesAndLevelAreTold() {
        Program cli{u"--seats human,easy --moves 1,4,2,5"_s, currentLink()};
        QVERIFY(answers(cli, u"moves"_s));
        GATO_PRINTS(cli, u"Moves: a3 a2 b3 b2"_s);
        QVERIFY(answers(cli, u"outcomes"_s));
        GATO_PRINTS(cli, u"c3   Win in 1"_s);
        QVERIFY(answers(cli, u"level BEST"_s));
        GATO_PRINTS(cli, u"level is best."_s);
        QVERIFY(answers(cli, u"level silly"_s));
        GATO_PRINTS(cli, u"level is best. The levels are"_s);
    }

    void onlyAPersonWhoQuitsInMidGameIsOfferedToSaveIt() {
        Program cli{twoPeople, currentLink()};
        QVERIFY(answers(cli, u"5|quit"_s));
        if (currentLink() == Link::Terminal) {
            GATO_PRINTS(cli, u"Save this game before you go? [y/n] "_s);
            cli.type(u"y"_s);
            GATO_PRINTS(cli, u"Saved as game"_s);
        }
        QCOMPARE(cli.exitCode(), 0);
    }
};

QTEST_GUILESS_MAIN(PlayTest)
#include "play_test.moc"
