#include "printing.h"
#include "support/games.h"
#include "support/suites.h"

using namespace gato;
using namespace gato::test;

namespace {

std::string cellMeant(std::string_view text, const Game& game = Game{}) {
    const auto cell = parseMove(game, text);
    return cell ? nameOf(*cell) : std::string{describe(cell.error())};
}

} // namespace

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void cellIsReadAsPeopleTypeIt() {
        for (const char* text : {"c1", "C1", " c1 ", "c 1", "\tc1\r\n", "c01", "9", " 9\n", "09"}) {
            QCOMPARE(cellMeant(text), "c1");
        }
    }

    void everyCellOfTheLargestBoardIsFoundByNameAndNumber() {
        const Game game{rulesOf({.width = 26, .height = 26})};
        QCOMPARE(cellMeant("1", game), "a26");
        QCOMPARE(cellMeant("676", game), "z1");
        QCOMPARE(refusal(parseMove(game, "677")), Error::OffBoard);
        for (int index = 0; index < game.rules().cellCount(); ++index) {
            const Cell cell = game.rules().cellAt(index);
            QCOMPARE(parseMove(game, nameOf(cell)).value(), cell);
            QCOMPARE(parseMove(game, std::to_string(index + 1)).value(), cell);
        }
    }

    void textThatNamesNoCellIsNotAMove() {
        for (const char* text :
             {"", " ", "b", "2b", "bb2", "b2x", "-1", "1.5", "1 2", "{1", "@1", "\xc3\xa9"}) {
            QVERIFY2(refusal(parseMove(Game{}, text)) == Error::NotAMove, text);
        }
    }

    void numberOfAnyLengthIsMerelyOffTheBoard() {
        // 4294967297 would wrap round to 1 in 32 bits.
        for (const char* text : {"0", "10", "a0", "a4", "d1", "4294967297", "a4294967297"}) {
            QVERIFY2(refusal(parseMove(Game{}, text)) == Error::OffBoard, text);
        }
    }

    void takenCellStillHasItsName() { QCOMPARE(cellMeant("5", played("5")), "b2"); }

    void withGravityABareNumberOrLetterIsAColumn() {
        const auto game = played("4 1 1 1 1 1 1", Rules::four());
        for (const char* text : {"4", "d", " D ", "d2"}) {
            QCOMPARE(cellMeant(text, game), "d2");
        }
        QCOMPARE(refusal(parseMove(game, "1")), Error::ColumnFull);
        QCOMPARE(refusal(parseMove(game, "a")), Error::ColumnFull);
        for (const char* text : {"0", "8", "h"}) {
            QCOMPARE(refusal(parseMove(game, text)), Error::OffBoard);
        }
    }

    void listIsSplitByWhiteSpaceCommasAndSemicolons() {
        QCOMPARE(names(played(" B2,1;\tc1 ,, 7\r\n").moves()), "b2 a3 c1 a1");
        QCOMPARE(played(" ,;\n"), Game{});
        QCOMPARE(played(""), Game{});
    }

    void digitsAreColumnsOnlyWithGravityAndAtMostNineColumns() {
        const auto falling = [](int width) { return rulesOf({.width = width, .gravity = true}); };
        QCOMPARE(names(played("4453 c d3", Rules::four()).moves()), "d1 d2 e1 c1 c2 d3");
        QCOMPARE(names(played("19", falling(9)).moves()), "a1 i1");
        QCOMPARE(names(played("10", falling(10)).moves()), "j1");
        QCOMPARE(names(played("12", rulesOf({.width = 4, .height = 4})).moves()), "d2");
    }

    void badListNamesTheMoveAndItsCause() {
        const auto taken = playMoves(Game{}, "5, 1, B2, 9");
        QVERIFY(!taken);
        QCOMPARE(taken.error().index, 2U);
        QCOMPARE(taken.error().text, "B2");
        QCOMPARE(taken.error().error, Error::Taken);

        const auto late = playMoves(Game{Rules::four()}, "121212156");
        QVERIFY(!late);
        QCOMPARE(late.error().index, 7U);
        QCOMPARE(late.error().text, "5");
        QCOMPARE(late.error().error, Error::GameOver);
    }

    void markIsReadInEitherCase() {
        QCOMPARE(parseMark("X"), Mark::X);
        QCOMPARE(parseMark(" o\n"), Mark::O);
        QCOMPARE(parseMark("f"), Mark::F);
        for (const char* text : {"", "G", "0", "XO"}) {
            QVERIFY2(!parseMark(text), text);
        }
    }
};

const bool notationAdded = gato::test::addSuite<NotationTest>("notation");

#include "notation_test.moc"
