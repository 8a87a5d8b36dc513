#include "formats/move_list.h"
#include "formats/study_link.h"
#include "formats/written_game.h"
#include "record/codes.h"
#include "support/games.h"
#include "wording/file_words.h"

#include <QTest>

using namespace gato;
using namespace gato::test;
using namespace Qt::StringLiterals;

namespace {

/// Like `four: d1 d2`, with the rows of a set-up and any warnings; or else why it was refused.
QString readingOf(const QString& text, const RuleWishes& wishes = {}) {
    const auto file = parseGameFile(text.toUtf8(), wishes);
    if (!file) {
        return textProblem(Wording::english(), file.error());
    }
    const Game& game = file->record.game;
    const QString preset = presetCodeOf(game.rules());
    QStringList parts{(preset.isEmpty() ? codeOf(game.rules()) : preset) + u':'};
    if (!game.setup().empty()) {
        parts << rowsOf(game.restarted()).join(u'/') << codeOf(game.starter());
    }
    parts += codesOf(game.moves());
    for (const FileProblem& warning : file->warnings) {
        parts += u'!' + textWarning(Wording::english(), warning);
    }
    return parts.join(u' ');
}

void addRows(const char* reading, std::initializer_list<const char*> texts) {
    for (const char* text : texts) {
        QTest::newRow(text) << QString::fromUtf8(text) << QString::fromUtf8(reading);
    }
}

} // namespace

class WrittenGameTest : public QObject {
    Q_OBJECT

private slots:
    void aTextIsReadAsItsWriterMeantIt_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reading");
        addRows("gomoku: h8 i9 j10 g7",
                {"h8i9j10g7", "h8_i9_j10_g7", "H8, I9; J10\tG7", "h8-i9-j10-g7",
                 "1. h8 i9 2. j10 g7 1-0", "1.h8 2.i9 3.j10 4.g7", "1 h8 i9\r\n2 j10 g7",
                 "1) h8 i9 3) j10 g7", "1. h8 1... i9 2. j10!? g7 *", "Moves: h8 i9 j10 g7.",
                 "Final, 3 May 2026\n\nh8 i9\nj10 g7", "{the usual}\nh8 i9 {weak} j10 g7",
                 R"(["h8", "i9", "j10", "g7"])", "(h8 i9 j10 g7)", "https://site.test/#/h8i9j10g7",
                 "[Black \"Ana\"]\n[Result \"1-0\"]\n\n1. h8 i9 2. j10 white 3. -- g7 1-0"});
        addRows("four: d1 d2 e1 c1",
                {"4453", "https://site.test/en/?pos=4453", "?pos=4453", "[4, 4, 5, 3]", "ddec",
                 "D D E C", "4-4-5-3", "1. 4 4 2. 5 3", "d1 d2 e1 c1", "My game\n4\n4\n5\n3\n",
                 "http://host.test/gato/study.html?preset=four&moves=d1%2Cd2,e1,c1"});
        addRows("four: d1 d2 d3 a1 !The moves hold a 0, so they were counted from 0.",
                {"3330", "3, 3, 3, 0"});
        addRows("classic: b2 a3 c1", {"5 1 9", "519", "b2 a3 c1"});
        addRows("classic: XO./.X./... O",
                {"xo.\n.x.\n...", "XO./.X./...", "A puzzle\n\nX O -\n- X -\n- - -\n",
                 "xo_\n_x_\n___", "X | O |  \n--+---+--\n  | X |  \n--+---+--\n  |   |  ",
                 "x,o,.\n.,x,.\n.,.,.", "  a b c\n3 x o .\n2 . x .\n1 . . .", "XO-\n-X-\n---"});
        addRows("classic: XO./.X./... O",
                {"    a   b   c\n  ┌───┬───┬───┐\n3 │ X │ O │ 3 │\n  ├───┼───┼───┤\n"
                 "2 │ 4 │(X)│ 6 │\n  ├───┼───┼───┤\n1 │ 7 │ 8 │ 9 │\n  └───┴───┴───┘"});
        addRows("classic: XX./.../... X", {"xx.\n...\n...\nX to move"});
        addRows("classic: .XX/OO./... X a3", {"xxx\noo.\n..."});
        addRows("four: ......./......./......./......./...O.../...X... X",
                {"|. . . . . . .|\n|. . . . . . .|\n|. . . . . . .|\n|. . . . . . .|\n"
                 "|. . . O . . .|\n|. . . X . . .|\n+-------------+\n 1 2 3 4 5 6 7"});
        addRows("15x15k5p2-exact: a15 a1 b15 c1 c15 e1 e15 g1 f15 i1 d15 k1",
                {"a15 a1 b15 c1 c15 e1 e15 g1 f15 i1 d15 k1"});
        addRows("gomoku: j10 !Line 1: This line was taken for a title, and not for moves.",
                {"After h8 i9\nj10"});
        addRows("classic: b2", {R"({"id": "t", "game": {"rules": {}, "moves": ["b2"]}})"});
    }
    void aTextIsReadAsItsWriterMeantIt() {
        QFETCH(QString, text);
        QTEST(readingOf(text), "reading");
    }

    void whatIsUnclearIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("start");
        addRows("Pairs of numbers are ambiguous",
                {"7,8 9,10 11,6", "(7,8) (9,10)", "7,8\n9,10\n", "A game\n7,8 9,10"});
        addRows("These moves fit more than one game (Classic and Four in a row)",
                {"1 2 3", "a1 b1 a2"});
        addRows("These moves fit more than one game (19×19", {"j10 r18"});
        addRows("The move number 4 is out of order", {"1. h8 i9 4. j10 g7"});
        addRows("“7” could be a move, or a move’s number", {"h8 7 i9"});
        addRows("“1” could be a move, or a move’s number", {"1 4 4\n2 5 3"});
        addRows("Move 3, “h8”: That cell is taken.", {"h8 i9 h8"});
        addRows("Move 4, “O”: That is not a move.", {"h8 i9 j1O\ng7"});
        addRows("Move 2, “(”: That is not a move.", {"h8 (good) i9"});
        addRows("This is no game", {"Dear diary", "hello", "<html>"});
        addRows("The position must have one row for each", {"xo.\n.x\n..."});
        addRows("A position can hold only", {"x0.\n.x.\n..."});
        addRows("Taking turns can’t give", {"xx.\n...\n..."});
    }
    void whatIsUnclearIsRefusedWithItsCause() {
        QFETCH(QString, text);
        QFETCH(QString, start);
        QCOMPARE(readingOf(text).left(start.size()), start);
    }

    void wishesSupplyWhatTheTextLeavesUnsaid() {
        QCOMPARE(readingOf("1 2 3", {.preset = Rules::four()}), "four: a1 b1 c1");
        QCOMPARE(readingOf("b2 a1", {.preset = Rules::gomoku()}), "gomoku: b2 a1");
        QCOMPARE(readingOf("113 1", {.preset = Rules::gomoku()}), "gomoku: h8 a15");
        QVERIFY(readingOf("7 8\n9 10", {.preset = Rules::gomoku()}).startsWith("Pairs"));
        QCOMPARE(readingOf("xx.\n...\n...", {.starter = Mark::O}), "classic: XX./.../... O");
    }

    void playersAreNamedByTagsAndByTheApi() {
        QCOMPARE(namesOf(parseGameFile("[White \"Bea\"]\n[Black \"Ana\"]\n1. h8")->record.lineup),
                 (QStringList{"Ana", "Bea"}));
        const auto table = parseGameFile(R"({"game": {"rules": {}, "moves": []}, "seats": [
            {"mark": "X", "kind": "human", "name": "Ana"}, {"mark": "O", "kind": "hard", "name": null}]})");
        QCOMPARE(namesOf(table->record.lineup), (QStringList{"Ana", ""}));
        QCOMPARE(table->record.holder(Mark::O).level, Level::Hard);
    }

    void aLinkHoldsAWholeStudy() {
        const Rules rules = rulesOf({.width = 4, .height = 4, .k = 3, .misere = true});
        GameFile file{Record::readyMade(
            playMoves(*parsePosition(rules, "X.../..../..../....", {}), "b2").value())};
        const std::vector<Cell> tried{{1, 1}, {2, 2}};
        file.record.tree.setComment(file.record.tree.add({{3, 3}}), "50% & more?\n+ a line");
        file.record.tree.add(tried);
        const QString link =
            "http://host.test/" + addressOf("study.html", studyFields(file.record, tried));
        const GameFile read = parseGameFile(link.toUtf8()).value();
        QVERIFY(read.record.game == file.record.game);
        QCOMPARE(read.record.tree.commentOn(read.record.tree.endOf({{3, 3}})),
                 "50% & more?\n+ a line");
        QVERIFY(read.record.tree.holds(tried));
    }

    void aLongTextThatIsNoGameIsRefused() {
        for (const char* piece : {"h8 ", "(", "{", "1", "x.\n", "a", "[a ", "1,1 ", " \n"}) {
            const QByteArray text = QByteArray{piece}.repeated(maxGameFileSize / 4);
            QVERIFY2(!parseGameFile(text), piece);
        }
    }

    void underGivenRulesAListIsPlayedAsItWasMeantOrRefused() {
        const auto movesIn = [](const QString& list, const Rules& rules) {
            const auto file = playWrittenMoves(Game{rules}, list);
            return file ? names(file->record.game.moves()) : "refused";
        };
        QCOMPARE(movesIn("1 h8 2 i9 3 j10", Rules::gomoku()), "h8 i9 j10");
        QCOMPARE(movesIn("1 h8 i9 2 j10 g7", Rules::gomoku()), "h8 i9 j10 g7");
        QCOMPARE(movesIn("1 h8 2 i9 4 j10", Rules::gomoku()), "refused");
        QCOMPARE(movesIn("7,8 9,10 11,6", Rules::gomoku()), "refused");
        QCOMPARE(movesIn("113 i9", Rules::gomoku()), "h8 i9");
        QCOMPARE(movesIn("1,4,2,5", Rules::classic()), "a3 a2 b3 b2");
        QCOMPARE(movesIn("1, B2;2 a1 3", Rules::classic()), "a3 b2 b3 a1 c3");
        QCOMPARE(movesIn("44", Rules::four()), "d1 d2");
    }
};

QTEST_GUILESS_MAIN(WrittenGameTest)
#include "written_game_test.moc"
