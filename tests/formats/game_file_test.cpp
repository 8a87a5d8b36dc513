#include "formats/game_file.h"
#include "record/codes.h"
#include "support/games.h"
#include "support/public_data.h"
#include "wording/file_words.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace gato;
using namespace gato::test;
using namespace Qt::StringLiterals;

namespace {

const QByteArray header = "Piskvorky 15x15, 11:11, 0\n";
const QByteArray psq = header + "1,1,0\n8,9,250\n15,15\nAna.zip\nJosé\n-1\n0,Freestyle1\n";
const QByteArray gatoJson = R"({"format": 1,
"rules": {"width": 15, "height": 15, "k": 5},
"moves": ["a15", "h7", "o1"], "names": {"X": "Ana", "O": "José"}}
)";
// X joins two runs into six across the top.
const QByteArray overline = header + "1,1\n1,9\n2,1\n3,9\n3,1\n5,9\n5,1\n7,9\n6,1\n9,9\n4,1\n";

QString refusalOf(const FileProblem& problem) {
    return fileProblem(Wording::english(), u"f"_s, problem);
}

QString warningsOf(const GameFile& file) {
    QStringList sentences;
    for (const FileProblem& warning : file.warnings) {
        sentences += fileWarning(Wording::english(), u"f"_s, warning);
    }
    return sentences.join(u'\n');
}

QByteArray changed(QByteArray bytes, const char* from, const char* to) {
    return bytes.replace(from, to);
}

} // namespace

class GameFileTest : public QObject {
    Q_OBJECT

private slots:
    void howAFileWasSavedChangesNothing_data() {
        QTest::addColumn<QByteArray>("bytes");
        for (const auto& [format, clean] : {std::pair{"psq", psq}, std::pair{"gato", gatoJson}}) {
            QStringEncoder utf16{QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom};
            QTest::addRow("%s clean", format) << clean;
            QTest::addRow("%s byte-order mark", format) << "\xef\xbb\xbf" + clean;
            QTest::addRow("%s UTF-16", format) << QByteArray{utf16(QString::fromUtf8(clean))};
            QTest::addRow("%s CRLF", format) << changed(clean, "\n", "\r\n");
            QTest::addRow("%s CR", format) << changed(clean, "\n", "\r");
            QTest::addRow("%s blank lines", format) << "\n" + changed(clean, "\n", " \n\t\n");
            QTest::addRow("%s spaces round commas", format) << changed(clean, ",", "  ,\t");
            QTest::addRow("%s no last line end", format) << clean.trimmed();
            QTest::addRow("%s title", format) << "The final {2026}\n\n2nd game\n" + clean;
        }
        QTest::newRow("semicolons") << changed(psq, ",", ";");
        QTest::newRow("tabs") << changed(psq, ",", "\t");
        QTest::newRow("a space before .zip") << changed(psq, ".zip", " .zip");
        QTest::newRow("unknown field") << changed(gatoJson, "1,\n", R"(1, "weather": [3],)");
        QTest::newRow("false result") << changed(gatoJson, "1,\n", R"(1, "winner": "O",)");
        QTest::newRow("at the size limit") << gatoJson.leftJustified(maxGameFileSize, ' ');
    }

    void howAFileWasSavedChangesNothing() {
        QFETCH(QByteArray, bytes);
        const auto file = parseGameFile(bytes);
        QVERIFY2(file, qPrintable(file ? QString{} : refusalOf(file.error())));
        QVERIFY(file->record.game == played("a15 h7 o1", Rules::gomoku()));
        QCOMPARE(namesOf(file->record.lineup), (QStringList{u"Ana"_s, u"José"_s}));
        QCOMPARE(warningsOf(*file), QString{});
    }

    void aRefusalNamesThePlaceAndTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("start");
        const auto row = [](const QByteArray& bytes, const char* start) {
            QTest::newRow(start) << bytes << QString::fromUtf8(start);
        };
        row(" \n", "f: The file is empty.");
        row("\x89PNG", "f: This is no game");
        row(gatoJson.leftJustified(maxGameFileSize + 1, ' '),
            "f: A game file can be at most 32 MiB");
        row(changed(gatoJson, "\"h7\",", "\"h7\""), "f, line 3: The JSON is broken");
        row(R"({"format": 4, "board": 0})", "f: The file is in format 4, which needs a newer");
        row(changed(gatoJson, "1,\n", "0,"), "f: There is no format 0");
        row(R"({"format": 1, "moves": []})", "f: The field “rules” is missing.");
        row(changed(gatoJson, "\"k\"", "\"wrap\""), "f: There is no field called “wrap”.");
        row(changed(gatoJson, "\"Ana\"", "7"), "f: The field “X” must be text.");
        row(changed(gatoJson, "o1", "h7"), "f: Move 3, “h7”: That cell is taken.");
        row(changed(gatoJson, "o1", "\\u001b[2J"), "f: Move 3, “[2J”: That is not a move.");
        row("\nPiskvorky big\n", "f, line 2: “Piskvorky big” should give the board’s size");
        row("Piskvorky 40x40, 11:11, 0\n", "f, line 1: Each side of the board must be");
        row(header + "1,1\nl,2\n3,3\n", "f, line 3: “l,2” should be a move");
        row(header + "1,1\n2,", "f, line 3: “2,” should be a move");
        row("A title\n\n" + header + "1.1\n", "f, line 4: “1.1” should be a move");
        row("one\ntwo\nthree\nfour\n" + psq, "f: This is no game:");
        row(header + "1,1\n12,x\n", "f, line 3: “12,x” should be a move");
        row(header + "h8\nh9\ni9\n", "f, line 2: “h8” should be a move");
    }

    void aRefusalNamesThePlaceAndTheCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, start);
        const auto file = parseGameFile(bytes);
        QVERIFY(!file);
        QCOMPARE(refusalOf(file.error()).left(start.size()), start);
    }

    void theLeagueGivesTheRule() {
        QCOMPARE(parseGameFile(overline).value().record.game.winner(), Mark::X);
        QCOMPARE(parseGameFile(overline + "-1\n2,Freestyle2").value().record.game.winner(),
                 Mark::X);
        QVERIFY(!parseGameFile(overline + "-1\n0,Standard1").value().record.game.isOver());
        QVERIFY(warningsOf(parseGameFile(overline + "-1\n1,Caro").value())
                    .startsWith(u"f, line 14: The league “Caro” has rules"));
    }

    void aForfeitOpensTheGameUpToIt() {
        for (const char* move : {"1,1", "0,3", "-1,0", "16,1", "3,99999999999"}) {
            const GameFile file = parseGameFile(header + "1,1\n\n" + move + "\n5,5\n").value();
            QCOMPARE(names(file.record.game.moves()), std::string{"a15"});
            QVERIFY(warningsOf(file).startsWith(u"f, line 4: Move 2, “%1”"_s.arg(move)));
        }
    }

    void aNameThatLooksLikeAMoveIsNotPlayed() {
        const Game game = played("h8", Rules::gomoku());
        const auto bytes =
            gameFileBytes(FileFormat::Psq, Record::readyMade(game, {u"3,4"_s, u"x\n5,5"_s}));
        QVERIFY(parseGameFile(bytes.value()).value().record.game == game);
    }

    void thePathGivesTheFormatAndAFailedSaveKeepsTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"año 猫.PSQ"_s);
        const Game game = played("h8 h9", Rules::gomoku());
        QVERIFY(writeGameFile(path, Record::readyMade(game)));
        QVERIFY(refusalOf(writeGameFile(path, Record::readyMade(played("5"))).error())
                    .contains(u"as .gato"));

        QFile file{path};
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().startsWith("Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n8,7,0\r\n"));
        QVERIFY(readGameFile(path).value().record.game == game);
        QCOMPARE(QDir{folder.path()}.entryList(QDir::Files).size(), 1);
    }

    void aPathThatIsNoFileIsExplained() {
        const QTemporaryDir folder;
        const QString missing = folder.filePath(u"none/a.gato"_s);
        QCOMPARE(refusalOf(readGameFile(missing).error()), u"f: There is no such file."_s);
        QVERIFY(refusalOf(readGameFile(folder.path()).error()).contains(u"a folder"));
        QVERIFY(refusalOf(writeGameFile(missing, GameFile{}.record).error())
                    .contains(u"no such folder"));
    }

    void everyTournamentGameHasItsPublishedWinner() {
        GATO_NEEDS_PUBLIC_DATA(u"gomocup"_s);
        for (const QString& league : {u"freestyle"_s, u"exact"_s}) {
            const auto records =
                QDir{publicData(u"gomocup/"_s + league)}.entryInfoList(QDir::Files);
            QVERIFY(!records.isEmpty());
            for (const QFileInfo& record : records) {
                const GameFile file = readGameFile(record.filePath()).value();
                QCOMPARE(file.record.game.winner(),
                         record.baseName().endsWith(u'1') ? Mark::X : Mark::O);
                QCOMPARE(file.record.game.rules().exact(), league == u"exact");
                QCOMPARE(warningsOf(file), QString{});
            }
        }
    }

    void oddTournamentGamesOpenWithAWarning() {
        GATO_NEEDS_PUBLIC_DATA(u"gomocup"_s);
        const auto check = [](const char* name, std::size_t moves, const QString& warning) {
            const auto file = readGameFile(publicData(u"gomocup/odd/%1.psq"_s.arg(name))).value();
            QCOMPARE(file.record.game.moves().size(), moves);
            QCOMPARE(file.record.game.status(), Status::Playing);
            QCOMPARE(warningsOf(file).left(warning.size()), warning);
        };
        check("last-move-on-taken-cell", 86,
              u"f, line 88: Move 87, “13,18”: That cell is taken."_s);
        check("off-board-move", 168, u"f, line 170: Move 169, “-1,0”: That is off the board."_s);
        check("no-winning-line", 39, u"f, line 40: The game stops here without a line"_s);
    }
};

QTEST_GUILESS_MAIN(GameFileTest)
#include "game_file_test.moc"
