#include "formats/game_file.h"
#include "record/codes.h"
#include "support/files.h"
#include "support/games.h"
#include "support/public_data.h"
#include "wording/file_words.h"

#include <QTemporaryDir>
#include <QTest>

using namespace gato;
using namespace gato::test;
using namespace Qt::StringLiterals;

namespace {

const QByteArray annotated = R"((;GM[4]SZ[15]PB[Ana]PW[Bea]C[A \] and a \\]
AB[aa:ab]AW[oo];W[hh]C[one
two](;B[ig];W[jf])(;B[ih]C[better])))";

/// The line to each move of the tree, with its comment, sorted.
QStringList linesOf(const MoveTree& tree) {
    QStringList lines;
    for (int node = MoveTree::root; node < std::ssize(tree.nodes()); ++node) {
        lines += codesOf(tree.lineTo(node)).join(u' ') + u':' + tree.commentOn(node);
    }
    lines.sort();
    return lines;
}

QString firstWarningOf(const QByteArray& bytes) {
    return textWarning(Wording::english(), parseGameFile(bytes).value().warnings.at(0));
}

QString refusalOf(const QByteArray& bytes) {
    const auto file = parseGameFile(bytes);
    return file ? u"opened"_s : textProblem(Wording::english(), file.error());
}

} // namespace

class TreeFilesTest : public QObject {
    Q_OBJECT

private slots:
    void anSgfKeepsItsSetupVariationsAndComments() {
        const GameFile file = parseGameFile(annotated).value();
        QCOMPARE(file.record.game.rules(), Rules::gomoku());
        QCOMPARE(file.record.game.setup(), (Setup{{{0, 14}}, {{0, 13}}, {{14, 0}, Mark::O}}));
        QCOMPARE(file.record.game.starter(), Mark::O);
        QCOMPARE(names(file.record.game.moves()), "h8 i9 j10");
        QCOMPARE(namesOf(file.record.lineup), (QStringList{"Ana", "Bea"}));
        QCOMPARE(linesOf(file.record.tree), (QStringList{":A ] and a \\", "h8 i8:better",
                                                         "h8 i9 j10:", "h8 i9:", "h8:one\ntwo"}));
        QVERIFY(file.warnings.empty());
    }

    void bothFormatsHoldAWholeTree() {
        GameFile file = parseGameFile(annotated).value();
        // The main line ends before a move that was taken back.
        QVERIFY(file.record.game.undo());
        for (const FileFormat format : {FileFormat::Gato, FileFormat::Sgf}) {
            const GameFile read = parseGameFile(gameFileBytes(format, file.record).value()).value();
            QVERIFY(read.record.game == file.record.game);
            QCOMPARE(linesOf(read.record.tree), linesOf(file.record.tree));
            QCOMPARE(namesOf(read.record.lineup), namesOf(file.record.lineup));
        }
    }

    void anSgfOfOurOwnKeepsAnyRulesOfTwo() {
        for (const Rules& rules : {Rules::classic(), Rules::four(), rulesOf({.misere = true}),
                                   rulesOf({.width = 9, .height = 7, .exact = true})}) {
            const Game game = played("a1 b1", rules);
            QVERIFY(parseGameFile(gameFileBytes(FileFormat::Sgf, Record::readyMade(game)).value())
                        ->record.game == game);
        }
        QVERIFY(!gameFileBytes(FileFormat::Sgf, Record::readyMade(Game{Rules::party()})));
    }

    void anSgfKeepsFiveInARowOnASmallBoard() {
        for (const RuleOptions& options : {RuleOptions{.width = 15, .height = 1, .k = 5},
                                           {.width = 6, .height = 6, .k = 5, .exact = true},
                                           {.width = 5, .height = 5, .k = 5, .renju = true}}) {
            const GameFile file{Record::readyMade(Game{rulesOf(options)})};
            const auto opened = parseGameFile(gameFileBytes(FileFormat::Sgf, file.record).value());
            QVERIFY(opened && opened->record.game == file.record.game);
        }
    }

    void theMovesAreReadWhateverTheEncodingSays() {
        QCOMPARE(parseGameFile("(;CA[GBK]C[中];B[hh];W[ii])")->record.game.moves().size(), 2U);
        QCOMPARE(parseGameFile("(;CA[nonsense]C[\xd6\xd0];B[hh])")->record.game.moves().size(), 1U);
        QCOMPARE(
            namesOf(parseGameFile("(;CA[ISO-8859-1]PB[Jos\xe9];B[hh])")->record.lineup).front(),
            "José");
    }

    void whatCannotBePlayedIsLeftOutWithAWarning() {
        QCOMPARE(firstWarningOf("(;B[hh](;W[ii])(;W[hh];B[aa]))"),
                 "1 variation had an illegal move, and stops before it.");
        QVERIFY(firstWarningOf("(;B[hh]\n;W[hh])").startsWith("Line 2: Move 2, “hh”: That cell"));
        QVERIFY(firstWarningOf("(;B[hh];B[ii])").startsWith("Here a player passes, moves twice"));
        QVERIFY(firstWarningOf("(;B[hh];AW[aa])").startsWith("Here a player passes"));
        QVERIFY(firstWarningOf("(;B[hh])(;B[aa])").startsWith("There are 2 games"));
    }

    void aBrokenOrHugeTreeIsRefused() {
        QVERIFY(refusalOf("(;B[hh]\n;W[ii").startsWith("Line 2: The SGF is broken"));
        QVERIFY(refusalOf("(;B[hh]").startsWith("The SGF is broken"));
        QVERIFY(refusalOf("(;SZ[40])").startsWith("Each side of the board"));
        QVERIFY(refusalOf(QByteArray{"(;"}.repeated(100'000)).contains("nested at most"));
        QVERIFY(refusalOf("(" + QByteArray(100'001, ';') + ")").contains("at most 100,000 moves"));
        QVERIFY(refusalOf(R"({"rules": {}, "moves": [], "tree": [{"move": "a1", "after": 1}]})")
                    .startsWith("Entry 1 of the tree"));
    }

    void otherProgramsFilesAreRefusedByName() {
        QVERIFY(refusalOf("\xffRenLib\xff\x03").startsWith("This is a RenLib file"));
        QVERIFY(refusalOf("<?xml version=\"1.0\"?>\n<database>").startsWith("This is a RenjuNet"));
        const QTemporaryDir folder;
        writeFile(folder.filePath("game.sav"), "15\n15\n2\n7 7\n8 8\n");
        QCOMPARE(readGameFile(folder.filePath("game.sav")).error().detail, "Yixin");
    }

    void aNameOfAnotherFormatGetsNoJsonInSilence() {
        const QTemporaryDir folder;
        for (const char* name : {"a.png", "a.SVG", "a.pdf"}) {
            QVERIFY(!writeGameFile(folder.filePath(name), GameFile{}.record));
        }
        QVERIFY(QDir{folder.path()}.isEmpty());
        QCOMPARE(writeGameFile(folder.filePath("a.txt"), GameFile{}.record)->size(), 1U);
        QCOMPARE(writeGameFile(folder.filePath("a.gato"), GameFile{}.record)->size(), 0U);
    }

    void piskvorkSeesPeopleAndIsAskedForItsRule() {
        const QByteArray saved =
            gameFileBytes(FileFormat::Psq,
                          Record::readyMade(played("h8", Rules::gomoku()), {"Ana"}))
                .value();
        QCOMPARE(saved, "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\nhomo-Ana\r\nhomo-O\r\n-1\r\n"
                        "0,Freestyle\r\n");
        QCOMPARE(namesOf(parseGameFile(saved)->record.lineup), (QStringList{"Ana", ""}));

        const QByteArray six =
            "Piskvorky 15x15\n1,1\n1,9\n2,1\n3,9\n3,1\n5,9\n5,1\n7,9\n6,1\n9,9\n4,1";
        const Rules exact = parseGameFile(six)->otherRules.at(0);
        QVERIFY(exact.exact());
        QVERIFY(!parseGameFile(six, {.preset = exact})->record.game.isOver());
    }

    void playersOwnFilesOpenAndSaveAgain() {
        GATO_NEEDS_PUBLIC_DATA(u"sgf"_s);
        QCOMPARE(readGameFile(publicData("sgf/gowrite-variations.sgf"))->record.tree.nodes().size(),
                 3U);
        const GameFile illegal = readGameFile(publicData("sgf/illegal-side-lines.sgf")).value();
        QCOMPARE(names(illegal.record.game.moves()), "j10 j11 j12");
        QCOMPARE(illegal.warnings.size(), 1U);

        const GameFile library = readGameFile(publicData("sgf/opening-library.sgf")).value();
        QVERIFY(library.record.tree.nodes().size() > 19'000);
        for (const FileFormat format : {FileFormat::Gato, FileFormat::Sgf}) {
            QVERIFY(parseGameFile(gameFileBytes(format, library.record).value())->record.tree ==
                    library.record.tree);
        }
    }

    void aGatoIsInTheCurrentFormatWithItsLevelsAndDate() {
        Record record = Record::readyMade(played("b2"));
        record.lineup[1] = Player::computer(Level::Hard);
        record.startedAt = QDateTime::fromMSecsSinceEpoch(1'700'000'000'123);
        const QByteArray bytes = gameFileBytes(FileFormat::Gato, record).value();
        QVERIFY(bytes.contains("\"format\": 3") && bytes.contains("\"renju\": false"));
        QCOMPARE(codeOf(parseGameFile(bytes)->record.holder(Mark::O)), "hard");
        QCOMPARE(parseGameFile(bytes)->record.startedAt, record.startedAt);
    }
};

QTEST_GUILESS_MAIN(TreeFilesTest)
#include "tree_files_test.moc"
