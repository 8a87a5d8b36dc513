// Records as other programs and sites write them open as the games that they are.
#include "formats/game_file.h"
#include "record/codes.h"
#include "record/markup.h"
#include "support/games.h"

#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

/// Like `gomoku 3 O stated`: the rules, the moves, the winner and the ending.
QString summaryOf(const Record& record) {
    const Game& game = record.game;
    const QString rules = game.rules().exact() ? "exact" : presetCodeOf(game.rules());
    return QString{"%1 %2 %3 %4"}
        .arg(rules)
        .arg(game.moves().size())
        .arg(game.winner() ? codeOf(*game.winner()) : "-",
             game.ending() ? codeOf(*game.ending()) : "-");
}

bool warns(const GameFile& file, FileFault fault) {
    return std::ranges::any_of(file.warnings, [&](const FileProblem& warning) {
        return std::holds_alternative<FileFault>(warning.cause) &&
               std::get<FileFault>(warning.cause) == fault;
    });
}

Record savedAndOpened(FileFormat format, const Record& record) {
    return parseGameFile(gameFileBytes(format, record).value()).value().record;
}

const QByteArray swapped =
    R"([Black "Left"] [White "Right"] 1. h8 a1 2. i8 black 3. c1 j8 4. e1 k8 5. g1 l8 0-1)";
const QByteArray sixOfX = "B[ah];W[ao];B[bh];W[co];B[ch];W[eo];B[eh];W[go];B[fh];W[io];B[dh])";

} // namespace

class FaithfulTest : public QObject {
    Q_OBJECT

private slots:
    void aRecordIsTheGameThatItsWriterMeant_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QByteArray& text, const char* expected) {
            QTest::newRow(text.constData()) << text << expected;
        };
        row(swapped, "gomoku 9 X line");
        row(R"([Site "PlayOK"] [GameType "61,15"] 1. a8 a1 2. b8 white 3. -- c1 4. c8 e1 5. e8 g1 6. f8 i1 7. d8 0-1)",
            "exact 11 O stated");
        row("1. h8 i9 2. j10 g7 0-1", "gomoku 4 O stated");
        row("1. h8 i9 2. j10 g7 3. -- 1/2-1/2", "gomoku 4 - stated");
        row("1. h8 i9 2. j10 black 1-0", "gomoku 3 O stated");
        row("1. h8 i9 2. j10 white 0-1", "gomoku 3 O stated");
        row("1. h8 i9 2. j10 White resigns", "gomoku 3 X resigned");
        row("https://www.playok.com/p/?g=gm+h8i9j10#3", "exact 3 - -");
        row("(;GM[4]RU[1]SZ[15]RE[0];" + sixOfX, "exact 11 - stated");
        row("(;GM[4]RU[4]SZ[15]RE[W+1];" + sixOfX, "renju 10 O foul");
        row("(;GM[4]RU[Renju]RE[W+F];B[gh];W[ao];B[ih];W[co];B[hi];W[eo];B[hg];W[go];B[hh])",
            "renju 8 O foul");
        row("(;GM[4]RE[Draw];B[hh])", "gomoku 1 - stated");
        row("(;GM[4]RE[B+];B[hh])", "gomoku 1 X stated");
        row("(;GM[4]RE[B+R];B[hh];W[tt])", "gomoku 1 X resigned");
        row("(;GM[4]SZ[15]HA[0]AB[];B[hh];W[ii])", "gomoku 2 - -");
        row("(;GM[4]PB[<database>];B[hh])", "gomoku 1 - -");
        row("❌⭕⬜\n⬜❌⬜\n⬜⬜⬜", "classic 0 - -");
        row(QByteArray{"⚪⚪⚪⚪⚪⚪⚪\n"}.repeated(5) + "⚪⚪🟡🔴⚪⚪⚪\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣", "four 0 - -");
    }
    void aRecordIsTheGameThatItsWriterMeant() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const GameFile file = parseGameFile(text).value();
        QCOMPARE(summaryOf(file.record), expected);
        QVERIFY(file.warnings.empty());
        for (const FileFormat format : {FileFormat::Sgf, FileFormat::Gato}) {
            const Record again = savedAndOpened(format, file.record);
            QVERIFY(again.game == file.record.game && again.terms == file.record.terms &&
                    again.tree == file.record.tree);
        }
    }

    void seatsFollowTheSwap() {
        const Record record = parseGameFile(swapped)->record;
        QCOMPARE(namesOf(record.lineup), (QStringList{"Right", "Left"}));
        QVERIFY(record.terms.swap2->choices() == std::vector{Swap2::Choice::Swap});
        QCOMPARE(parseGameFile("(;GM[4];PB[Ana]PW[Bea];B[hh])")->record.holder(Mark::O).name,
                 "Bea");
    }

    void variationsAndRemarksAreKept() {
        const Record record = parseGameFile("1. h8 i9 {usual} (1... h9 2. i9) 2. j10 g7")->record;
        QCOMPARE(names(record.game.moves()), "h8 i9 j10 g7");
        QVERIFY(record.tree.holds(played("h8 h9 i9", Rules::gomoku()).moves()));
        QCOMPARE(record.tree.commentOn(1), "usual");
    }

    void whatOnlyLooksLikeAGameIsRefused() {
        for (const auto& [text, fault] : std::vector<std::pair<QByteArray, FileFault>>{
                 {"4445555422 3", FileFault::MayBeScore},
                 {"https://example.org/game/171546", FileFault::NoMovesInLink},
                 {"1,-2, 3,-4, 2,2", FileFault::Pairs},
                 {"(;GM[1]FF[4]SZ[19]KM[6.5]RU[Japanese]RE[B+R];B[pd];W[dp];B[pp])",
                  FileFault::OtherGame}}) {
            const auto file = parseGameFile(text);
            QVERIFY2(!file && std::get<FileFault>(file.error().cause) == fault, text.constData());
        }
    }

    void everyGameOfAFileIsOffered() {
        const QByteArray tagged =
            "[Event \"?\"]\n[Black \"Ana\"]\n\n1. h8 i9 1-0\n\n[Event \"?\"]\n\n1. h8 h8 0-1\n";
        for (const QByteArray& text :
             {tagged, QByteArray{"(;C[(;\\]];B[hh];W[ii])\n\n\n\n\n\n\n(;SZ[99])"}}) {
            const GameCollection games = GameCollection::of(text).value();
            QCOMPARE(games.size(), 2);
            QCOMPARE(games.game(0)->record.game.moves().size(), 2U);
            QVERIFY(!games.game(1) && !games.game(2));
            QVERIFY(warns(*games.first(), FileFault::FirstOfSeveral));
        }
    }

    void whatIsReadIsWrittenBack() {
        const Record record = parseGameFile("(;GM[4]EV[Cup]BR[3d]TM[300]RU[Soosorv];B[hh]LB[ii:A]"
                                            "TR[hh]N[main];W[ii]BM[1]XY[a][b])")
                                  ->record;
        QCOMPARE(markupAt(record.tree, 0, record.rules()),
                 (std::map<Cell, QString>{{{7, 7}, "△"}, {{8, 6}, "A"}}));
        QCOMPARE(praiseOf(record.tree, 1), Praise::Bad);
        const QByteArray again =
            gameFileBytes(FileFormat::Sgf, savedAndOpened(FileFormat::Gato, record)).value();
        for (const char* part : {"EV[Cup]", "BR[3d]", "TM[300]", "RU[Soosorv]", "LB[ii:A]",
                                 "TR[hh]", "N[main]", "BM[1]", "XY[a][b]"}) {
            QVERIFY2(again.contains(part), part);
        }
    }

    void lettersWithoutCaseAreNoPartOfAPropertysName() {
        const Record record = parseGameFile("(;GM[4]CA[UTF-8];黒B[hh]黒XY[a]黒[b])").value().record;
        QCOMPARE(record.game.moves().size(), 1U);
        QCOMPARE(record.tree.propertiesOf(0).keys(), QStringList{"XY"});
        QVERIFY(savedAndOpened(FileFormat::Gato, record).tree == record.tree);
    }

    void onlyAnSgfDeclaresItsEncoding() {
        const QString name = "é;CA[latin1]";
        const Record record = Record::readyMade(played("h8", Rules::gomoku()), {name, "Bea"});
        for (const FileFormat format : {FileFormat::Gato, FileFormat::Psq, FileFormat::Sgf}) {
            QCOMPARE(savedAndOpened(format, record).holder(Mark::X).name, name);
        }
    }

    void textThatDoesNotDecodeOpensWithAWarning() {
        // In Shift-JIS, the second bytes of these are a backslash and a bracket.
        const GameFile sgf =
            parseGameFile("(;GM[4]PB[\x95\x5c]PW[\x83\x5d\x83\x93];B[hh];W[ii];B[jj])").value();
        QCOMPARE(sgf.record.game.moves().size(), 3U);
        QVERIFY(warns(sgf, FileFault::BadEncoding));
        QVERIFY(warns(
            parseGameFile("Piskvorky 15x15, 0:0, 0\n8,8,0\nhomo-\x8a\xe1rka\nhomo-B\n-1\n").value(),
            FileFault::BadEncoding));
    }

    void whatIsLeftOutOrContradictedIsSaid() {
        QVERIFY(warns(*parseGameFile(R"({"format": 1, "rules": {}, "moves": [], "clock": 5})"),
                      FileFault::TermsLeftOut));
        QVERIFY(warns(*parseGameFile("(;GM[4]RU[0]RE[W+];" + sixOfX), FileFault::ResultDiffers));
    }
};

QTEST_GUILESS_MAIN(FaithfulTest)
#include "faithful_test.moc"
