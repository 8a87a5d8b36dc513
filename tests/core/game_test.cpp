#include "printing.h"
#include "support/games.h"
#include "support/suites.h"

#include <algorithm>

using namespace gato;
using namespace gato::test;

namespace {

/// X plays `cells`, and O answers on the first other cell that doesn't end the game.
Game afterXPlays(const Rules& rules, const std::vector<Cell>& cells) {
    Game game{rules};
    for (const Cell cell : cells) {
        for (int index = 0; game.turn() == Mark::O; ++index) {
            const Cell answer = rules.cellAt(index);
            if (std::ranges::count(cells, answer) == 0 && game.play(answer) && game.isOver()) {
                game.undo().value();
            }
        }
        game.play(cell).value();
    }
    return game;
}

Rules fiveOnNine(bool exact) {
    return rulesOf({.width = 9, .height = 9, .k = 5, .exact = exact});
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void winOnTheLastCellIsNoDraw() {
        const auto game = played("1 2 4 3 6 5 8 9 7");
        QCOMPARE(drawing(game), "XOO/XOX/XXO");
        QCOMPARE(game.status(), Status::Won);
        QCOMPARE(game.winner(), Mark::X);
        QCOMPARE(names(game.line()), "a1 a2 a3");
    }

    void fullBoardWithoutALineIsDrawn() {
        const auto game = played("1 2 3 5 4 6 8 7 9");
        QCOMPARE(drawing(game), "XOX/XOO/OXX");
        QCOMPARE(game.status(), Status::Drawn);
        QVERIFY(!game.winner() && !game.turn());
        QVERIFY(game.line().empty() && game.legalMoves().empty());
    }

    void everyLineOfAnOblongBoardWinsAndNoneWrapsRoundAnEdge() {
        for (const auto& [width, height] : {std::pair{6, 4}, std::pair{4, 6}}) {
            const Rules rules = rulesOf({.width = width, .height = height, .k = 3});
            int lines = 0;
            // These steps in reading order go along a row, down each diagonal and down a column.
            for (const int step : {1, width - 1, width, width + 1}) {
                for (int first = 0; first + 2 * step < rules.cellCount(); ++first) {
                    std::vector run{rules.cellAt(first), rules.cellAt(first + step),
                                    rules.cellAt(first + 2 * step)};
                    const bool wraps = std::abs(run[0].column - run[1].column) > 1 ||
                                       std::abs(run[1].column - run[2].column) > 1;
                    const Game game = afterXPlays(rules, run);
                    std::ranges::sort(run);
                    QCOMPARE(names(game.line()), wraps ? "" : names(run));
                    lines += game.winner() == Mark::X ? 1 : 0;
                }
            }
            QCOMPARE(lines, 16 + 12 + 8 + 8); // Lengthwise, across, and each diagonal.
        }
    }

    void gapInARowIsNoWinUntilItIsFilled() {
        auto game = played("1 1 2 2 4 4 5 5", Rules::four());
        QCOMPARE(drawing(game), "......./......./......./......./OO.OO../XX.XX..");
        QCOMPARE(game.status(), Status::Playing);
        QVERIFY(game.play("3"));
        QCOMPARE(names(game.line()), "a1 b1 c1 d1 e1");
    }

    void twoRunsJoinedIntoSixWinUnlessTheLineMustBeExact() {
        const auto moves = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1"; // X X X x X X
        QCOMPARE(names(played(moves, fiveOnNine(false)).line()), "a1 b1 c1 d1 e1 f1");
        QCOMPARE(played(moves, fiveOnNine(true)).status(), Status::Playing);
    }

    void sixOneWayAndExactlyFiveAnotherIsAnExactWin() {
        const auto game = played("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 " // . . . X . .
                                 "d2 a7 d3 c7 d4 e7 d5 g7 "       // . . . X . .  (four high)
                                 "d1",                            // X X X x X X
                                 fiveOnNine(true));
        QCOMPARE(game.winner(), Mark::X);
        QCOMPARE(names(game.line()), "d1 d2 d3 d4 d5");
    }

    void lengtheningARunThatIsTooLongIsNoExactWin() {
        const auto game = played("a1 a3 b1 c3 d1 e3 c1 g3 e1 a2 f1",
                                 rulesOf({.width = 7, .height = 3, .exact = true}));
        QCOMPARE(drawing(game), "O.O.O.O/O....../XXXXXX.");
        QCOMPARE(game.status(), Status::Playing);
    }

    void lineLosesInMisere() {
        const auto game = played("1 4 2 5 3", rulesOf({.misere = true}));
        QCOMPARE(drawing(game), "XXX/OO./...");
        QCOMPARE(game.winner(), Mark::O);
    }

    void turnsGoRoundFromTheStarter() {
        const Rules rules = rulesOf({.width = 9, .height = 1, .k = 2, .players = 8});
        const auto game = playMoves(Game::start(rules, Mark::B).value(), "1 2 3 4 5 6 7 8").value();
        QCOMPARE(drawing(game), "BCDEFXOA.");
        QCOMPARE(game.turn(), Mark::B);
    }

    void starterMustBeOneOfThePlayers() {
        QCOMPARE(refusal(Game::start(Rules::classic(), Mark::A)), Error::BadStarter);
    }

    void refusedMoveNamesItsCauseAndCostsNoTurn() {
        auto game = played("5");
        QCOMPARE(refusal(game.play("b2")), Error::Taken);
        QCOMPARE(refusal(game.play("centre")), Error::NotAMove);
        for (const Cell cell : {Cell{-1, 0}, Cell{0, -1}, Cell{3, 0}, Cell{0, 3}}) {
            QCOMPARE(refusal(game.play(cell)), Error::OffBoard);
            QVERIFY(!game.at(cell));
        }
        QCOMPARE(drawing(game), ".../.X./...");
        QCOMPARE(game.turn(), Mark::O);
    }

    void finishedGameRefusesEveryMove() {
        auto game = played("1212121", Rules::four());
        QCOMPARE(refusal(game.play(Cell{6, 0})), Error::GameOver);
        QCOMPARE(refusal(game.play("nonsense")), Error::GameOver);
        QCOMPARE(refusal(game.target({6, 5})), Error::GameOver);
    }

    void withGravityAMarkLandsOnTheLowestFreeCell() {
        auto game = played("1 1 1 2", rulesOf({.gravity = true}));
        QCOMPARE(drawing(game), "X../O../XO.");
        QCOMPARE(names(game.legalMoves()), "b2 c1");
        QCOMPARE(game.target({1, 0}).value(), (Cell{1, 1}));
        QCOMPARE(game.target({2, 2}).value(), (Cell{2, 0}));
        QCOMPARE(refusal(game.target({0, 0})), Error::ColumnFull);
        QCOMPARE(refusal(game.target({1, 3})), Error::OffBoard);
        QCOMPARE(refusal(game.play("b3")), Error::Floating);
        QCOMPARE(refusal(game.play("c2")), Error::Floating);
        QCOMPARE(refusal(game.play("b1")), Error::Taken);
    }

    void undoTakesBackAWinAndRedoRestoresIt() {
        auto game = played("1 4 2 5 3");
        QCOMPARE(nameOf(game.undo().value()), "c3");
        QCOMPARE(drawing(game), "XX./OO./...");
        QCOMPARE(game.turn(), Mark::X);
        QVERIFY(!game.winner() && game.line().empty());
        QCOMPARE(nameOf(game.redo().value()), "c3");
        QCOMPARE(game.winner(), Mark::X);
        QCOMPARE(refusal(game.redo()), Error::NothingToRedo);
    }

    void emptyBoardHasNothingToUndo() { QCOMPARE(refusal(Game{}.undo()), Error::NothingToUndo); }

    void onlyADifferentMoveForgetsWhatWasUndone() {
        auto game = played("a1 b1 c1");
        QVERIFY(game.undo() && game.undo() && game.undo());
        QVERIFY(game.play("a1"));
        QVERIFY(!game.play("a1"));
        QCOMPARE(names(game.undone()), "c1 b1");
        QVERIFY(game.play("c1"));
        QCOMPARE(refusal(game.redo()), Error::NothingToRedo);
    }

    void gamesAreEqualByRulesStarterAndMoves() {
        auto game = played("1 2");
        QVERIFY(game.undo());
        QVERIFY(game == played("1"));
        QVERIFY(game != played("2"));
        QVERIFY(game != played("1", rulesOf({.exact = true})));
        QVERIFY(Game{} != Game::start(Rules::classic(), Mark::O).value());
    }
};

const bool gameAdded = gato::test::addSuite<GameTest>("game");

#include "game_test.moc"
