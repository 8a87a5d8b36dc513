#include "program.h"
#include "support/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace gato::test;
using namespace Qt::StringLiterals;

namespace {

const QString endlessSolve = u"solve --size 20 -k 6 --misere"_s;

QJsonObject objectOf(const QString& json) {
    return QJsonDocument::fromJson(json.toUtf8()).object();
}

QJsonObject answerTo(const QString& arguments) {
    Program cli{arguments + u" --json"_s};
    return cli.exitCode() == 0 ? objectOf(cli.output()) : QJsonObject{};
}

} // namespace

class QueriesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        QVERIFY(QDir::setCurrent(folder_.path()));
        writeFile(u"forfeit.psq"_s, "Piskvorky 15x15, 11:11, 0\n8,8\n8,8\n");
    }
    void cleanupTestCase() { QDir::setCurrent(QDir::rootPath()); }

    void puzzlesArePrintedALineEach() {
        const QString order = u"puzzle --preset four --in 2 --count 3 --seed 7 --json"_s;
        Program cli{order};
        QCOMPARE(cli.exitCode(), 0);
        QStringList lines = cli.output().split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.removeDuplicates(), 0);
        QCOMPARE(lines.size(), 3);
        const QJsonObject puzzle = objectOf(lines.front());
        const QJsonObject solution =
            answerTo(u"solve --preset four --moves "_s +
                     puzzle[u"game"][u"moves"].toVariant().toStringList().join(u','));
        QCOMPARE(solution[u"plies"].toInt(), 2 * puzzle[u"in"].toInt() - 1);
        QVERIFY(puzzle[u"solutions"].toArray().contains(solution[u"move"]));

        Program again{order};
        QCOMPARE(again.exitCode(), 0);
        QCOMPARE(again.output(), cli.output());
        for (const char* flags : {"--in 0", "--in 6", "--preset party", "--count many"}) {
            QCOMPARE(Program{u"puzzle "_s + flags}.exitCode(), 2);
        }
    }

    void aGameCanStartFromABoard() {
        const QJsonObject game = answerTo(u"show --board xx./oo./... --starter O --moves c2"_s);
        QCOMPARE(game[u"setup"].toArray(), (QJsonArray{"XX.", "OO.", "..."}));
        QCOMPARE(game[u"winner"].toString(), u"O"_s);
        QCOMPARE(answerTo(u"solve --board XX./OO./..."_s)[u"plies"].toInt(), 1);
        Program uneven{u"show --board XX./.../..."_s};
        QCOMPARE(uneven.exitCode(), 2);
        QVERIFY(uneven.errors().contains(u"--starter: Taking turns"));
    }

    void movesAreReadAsPeopleWriteThem() {
        const auto movesOf = [](const QString& flags, const QString& warning = {}) {
            Program cli{u"show --json "_s + flags};
            const bool isAsExpected =
                cli.exitCode() == 0 &&
                (warning.isEmpty() ? cli.errors().isEmpty() : cli.errors().contains(warning));
            return isAsExpected
                       ? objectOf(cli.output())[u"moves"].toVariant().toStringList().join(u' ')
                       : cli.errors();
        };
        QCOMPARE(movesOf(u"--preset gomoku --moves h8i9j10"_s), u"h8 i9 j10"_s);
        QCOMPARE(movesOf(u"--moves h8i9j10"_s, u"Gomoku"_s), u"h8 i9 j10"_s);
        QCOMPARE(movesOf(u"--preset four --moves 3330"_s, u"from 0"_s), u"d1 d2 d3 a1"_s);
        QCOMPARE(movesOf(u"--preset gomoku --moves \"1 h8 i9\""_s), u"h8 i9"_s);
        QVERIFY(movesOf(u"--moves 5,5"_s).contains(u"taken"));
        QVERIFY(movesOf(u"--moves 10"_s).contains(u"off the board"));
    }

    void showPrintsTheGameObject() {
        QCOMPARE(answerTo(u"show --moves \"1, B2;2 a1 3\""_s), objectOf(uR"({
            "rules": {"width": 3, "height": 3, "k": 3, "players": 2, "gravity": false,
                      "misere": false, "exact": false, "renju": false},
            "starter": "X", "moves": ["a3", "b2", "b3", "a1", "c3"], "rows": ["XXX", ".O.", "O.."],
            "legal": [], "status": "won", "turn": null, "winner": "X", "line": ["a3", "b3", "c3"],
            "ending": "line"
        })"_s));
    }

    void showConvertsAndGoesOnFromAFile() {
        const auto game = answerTo(u"show --preset gomoku --exact --moves h8,a1 --save a.gato"_s);
        QCOMPARE(game[u"moves"].toArray(), QJsonArray({"h8", "a1"}));
        QCOMPARE(answerTo(u"show a.gato --save ñ.PSQ"_s), game);
        QCOMPARE(answerTo(u"show ñ.PSQ --exact"_s), game);
        QCOMPARE(answerTo(u"show ñ.PSQ --moves o15"_s)[u"moves"].toArray(),
                 QJsonArray({"h8", "a1", "o15"}));
    }

    void aWarningGoesToStandardError() {
        Program cli{u"show forfeit.psq --json"_s};
        QCOMPARE(cli.exitCode(), 0);
        QCOMPARE(objectOf(cli.output())[u"moves"].toArray(), QJsonArray({"h8"}));
        QVERIFY(cli.errors().startsWith(u"gato-cli: forfeit.psq, line 3: "));
    }

    void theLargestBoardFitsATerminal() {
        Program cli{u"show --size 26 --moves \"a1 a2 b1 b2 c1 z26 d1 z25 e1\""_s};
        QCOMPARE(cli.exitCode(), 0);
        QVERIFY(cli.output().contains(u"\n  1 [X X X X X]· · "));
        for (const QString& line : cli.output().split(u'\n')) {
            QVERIFY(line.size() < 80);
        }
    }

    void suggestWinsRatherThanBlocks() {
        QCOMPARE(answerTo(u"suggest --moves \"1 2 3 5 7\""_s), objectOf(uR"({
            "move": "b1", "reason": "wins", "cells": ["b2", "b3"], "proven": true,
            "idea": {"name": "line", "cells": ["b2", "b3"]},
            "text": "b1 completes your line and wins."})"_s));
    }

    void solveGivesPliesOnlyWhereItKnowsThem() {
        const auto win = answerTo(u"solve --moves 5,2"_s);
        QCOMPARE(win.keys(), QStringList({"move", "nodes", "plies", "value"}));
        QCOMPARE(win[u"value"], "win");
        QCOMPARE(win[u"plies"], 5);
        for (const auto& [flags, value] :
             {std::pair{u"solve --weak --moves 5,2"_s, "win"}, std::pair{u"solve"_s, "draw"},
              std::pair{endlessSolve + u" --time 20"_s, "unknown"}}) {
            const auto answer = answerTo(flags);
            QCOMPARE(answer[u"value"], value);
            QVERIFY(!answer.contains(u"plies"));
        }
    }

    void analyseGivesEveryMoveItsValueBestFirst() {
        const auto moves = answerTo(u"analyse --moves 1,4,2,5 --threads 2"_s)[u"moves"].toArray();
        QCOMPARE(moves.size(), 5);
        QCOMPARE(moves[0].toObject(),
                 objectOf(uR"({"move": "c3", "value": "win", "plies": 1, "line": ["c3"]})"_s));
        QCOMPARE(moves[1][u"value"], "draw");
        QCOMPARE(moves[4][u"line"][1], "c2");
        QCOMPARE(moves[4][u"plies"], 2);
    }

    void nodesAndASeedRepeatAnEstimate() {
        const auto flags = u"analyse --size 9 --moves e5 --nodes 30000 --seed 1"_s;
        const auto answer = answerTo(flags);
        QCOMPARE(answer[u"moves"][0].toObject().keys(),
                 QStringList({"estimate", "line", "move", "value"}));
        QCOMPARE(answerTo(flags), answer);
    }

    void reviewFindsTheSlip() {
        const auto moves = answerTo(u"review --moves 1,5,2,9,3"_s)[u"moves"].toArray();
        QCOMPARE(moves.size(), 5);
        QCOMPARE(moves[2][u"verdict"], "sound");
        QVERIFY(moves[2][u"better"].isNull());
        QCOMPARE(moves[3][u"verdict"], "threw-draw");
        QCOMPARE(moves[3][u"better"][u"move"], "c3");
    }

    void eachAnswerHasItsCodeAndItsSentence_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("show --moves 5,1,3,7,4,6,2,8,9") << R"("status":"drawn")" << "draw";
        QTest::newRow("suggest --moves 1,2,5,9") << R"("reason":"fork")" << "two threats at once";
        QTest::newRow("suggest --size 4 -k 3 --moves b2")
            << R"("reason":"delays-loss")" << "holds out longest";
        QTest::newRow("solve") << R"("value":"draw")" << "X to move draws";
        QTest::newRow("solve --moves 5,2") << R"("value":"win")" << "ends the game in 5 moves";
        QTest::newRow("solve --moves 5,2,1")
            << R"("value":"loss")" << "O to move loses, and lasts longest";
        QTest::newRow("analyse --moves 5") << R"("value":"loss")" << "loses in 6";
        QTest::newRow("review --moves 5,2,1,3")
            << R"("verdict":"missed-block")" << "needed to block";
        QTest::newRow("review --preset four --moves a1,d1,a2,d2,b1,d3,b2,d4")
            << R"("lessons":{"X":7)" << "learn from is move 7";
        QTest::newRow("review --moves 5,2,1,8,7")
            << R"("verdict":"missed-win")" << "c1 would have won at once";
        QTest::newRow("review --moves 5,2,8")
            << R"("verdict":"threw-win")" << "one threat after another would have won";
        QTest::newRow("review --size 20 --time 5 --moves j10") << R"("verdict":"unknown")" << "j10";
    }

    void eachAnswerHasItsCodeAndItsSentence() {
        QFETCH(QString, code);
        QFETCH(QString, sentence);
        const QString arguments = QString::fromUtf8(QTest::currentDataTag());
        Program forPrograms{arguments + u" --json"_s};
        GATO_PRINTS(forPrograms, code);
        Program forPeople{arguments};
        GATO_PRINTS(forPeople, sentence);
    }

    void aBatchAnswersEachLineBeforeTheNextIsSent() {
        Program cli{u"solve --batch"_s};
        for (const auto& [line, answer] :
             {std::pair{u""_s, uR"("value":"draw"})"_s},
              std::pair{u"5 5"_s, uR"({"error":"Move 2, “5”: That cell is taken."})"_s},
              std::pair{u"1 4 2 5 3"_s, uR"({"error":"The game is over."})"_s},
              std::pair{QString{200'000, u' '} + u'5', u"at most 65536 characters.\"}"_s},
              std::pair{u"5;2"_s, uR"("value":"win"})"_s}}) {
            cli.type(line);
            GATO_PRINTS(cli, answer + u'\n');
        }
        cli.endInput();
        QCOMPARE(cli.exitCode(), 0);
        QCOMPARE(cli.output().count(u'\n'), 5);
    }

    void howABatchWasSavedChangesNothing() {
        QStringEncoder utf16{QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom};
        for (const QByteArray& bytes :
             {"1 5 2\n1 5 4"_ba, "\xef\xbb\xbf"_ba + "1 5 2\r\n1 5 4\r\n", "1 5 2\r1 5 4\r"_ba,
              QByteArray{utf16(u"1\u00a05\t2\r\n1 5 4\r\n"_s)}}) {
            Program cli{u"suggest --batch --level medium"_s};
            cli.send(bytes);
            cli.endInput();
            QCOMPARE(cli.exitCode(), 0);
            QStringList moves;
            for (const QString& line : cli.output().split(u'\n', Qt::SkipEmptyParts)) {
                moves += objectOf(line)[u"move"].toString();
            }
            QCOMPARE(moves, QStringList({"c3", "a1"}));
        }
    }

    void aLongSearchShowsProgressUntilCtrlC() {
        if (!hasTerminals) {
            QSKIP("there are no pseudo-terminals here");
        }
        Program cli{endlessSolve, Link::Terminal};
        GATO_PRINTS(cli, u"Ctrl-C stops."_s);
        cli.interrupt();
        GATO_PRINTS(cli, u"Unknown: "_s);
        QCOMPARE(cli.exitCode(), 1);

        Program piped{endlessSolve + u" --time 1200"_s};
        QCOMPARE(piped.exitCode(), 0);
        QCOMPARE(piped.errors(), QString{});
    }

    void badInputGetsOneLineAndExitCode2_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("sugest") << "is one of: play, show, suggest";
        QTest::newRow("show --level easy") << "was not expected";
        QTest::newRow("--size") << "--size needs one value";
        QTest::newRow("--seats human,open") << "no seat can be open";
        QTest::newRow("--seed -1") << "--seed -1: A seed is";
        QTest::newRow("lost.gato") << "lost.gato: There is no such file.";
        QTest::newRow("show forfeit.psq --size 9") << "has its own rules";
        QTest::newRow("show --moves 5,d4") << "Move 2, “d4”: That is off the board.";
        QTest::newRow("show --moves \"5\n\x1b[2J\"") << "“[2J”";
        QTest::newRow("show --save classic.psq") << "Save this game as .gato.";
        QTest::newRow("suggest --level god") << "The levels are";
        QTest::newRow("suggest --time 1s") << "--time 1s: ";
        QTest::newRow("suggest --moves 1,4,2,5,3") << "The game is over.";
        QTest::newRow("suggest --nodes -1") << "--nodes -1: ";
        QTest::newRow("review --threads 257") << "--threads 257: ";
        QTest::newRow("analyse --preset party") << "two players";
        QTest::newRow("solve --preset party") << "two players";
        QTest::newRow("solve --batch --moves 5") << "takes no file or --moves";
    }

    void badInputGetsOneLineAndExitCode2() {
        QFETCH(QString, cause);
        Program cli{QString::fromUtf8(QTest::currentDataTag())};
        QCOMPARE(cli.exitCode(), 2);
        QCOMPARE(cli.output(), QString{});
        QVERIFY2(cli.errors().contains(cause), qPrintable(cli.errors()));
        QCOMPARE(cli.errors().count(u'\n'), 1);
    }

    void everyCommandHasHelpWithExamplesAndAVersion() {
        for (const QString command :
             {"", "play", "show", "suggest", "solve", "analyse", "review"}) {
            Program help{command + u" --help"_s};
            GATO_PRINTS(help, u"Examples:\n  gato-cli "_s);
            QCOMPARE(help.exitCode(), 0);
            Program asked{u"help "_s + command};
            QCOMPARE(asked.exitCode(), 0);
            QCOMPARE(asked.output(), help.output());

            Program version{command + u" --version"_s};
            QCOMPARE(version.exitCode(), 0);
            QCOMPARE(version.output(), "gato-cli " GATO_VERSION "\n");
        }
    }
};

QTEST_GUILESS_MAIN(QueriesTest)
#include "queries_test.moc"
