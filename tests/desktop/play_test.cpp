#include "desktop/desk.h"
#include "support/suites.h"

#include <QDialog>
#include <QPushButton>

using namespace gato;
using namespace gato::test;

namespace {

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnAGameAgainstTheComputerWithNoDialog() {
        Desk desk;
        QVERIFY(desk.window().findChildren<QDialog*>().isEmpty());
        QVERIFY(!desk.window().sharing().isOn());
        QCOMPARE(desk.text("status"), "Your turn (X)");
        QVERIFY(desk.text("rulesHelp").contains("3 in a row"));

        desk.click("b2");
        QCOMPARE(desk.text("status"), "The computer (O) is thinking…");
        QTRY_COMPARE_WITH_TIMEOUT(desk.text("status"), "Your turn (X)", patience);
        QCOMPARE(desk.rows().count(u'O'), 1);
        QVERIFY(desk.text("detail").startsWith("The computer (O) played"));
    }

    void aWinIsScoredAndTheLoserStartsTheNextGame() {
        Desk desk{Rules::classic()};
        desk.click("a3 a2 b3 b2 c3");
        QCOMPARE(desk.rows(), "XXX/OO./...");
        QCOMPARE(desk.text("status"), "X wins!");
        QCOMPARE(desk.text("detail"), "Play again? O starts.");
        QCOMPARE(desk.find<QWidget>("chipX").accessibleName(), "X: Player X, 1 win");
        QCOMPARE(desk.find<QWidget>("c3").accessibleName(), "c3, X, last move, in the line");

        desk.click("rematch");
        QCOMPARE(desk.rows(), ".../.../...");
        QCOMPARE(desk.text("status"), "O to move");
        QVERIFY(!desk.shows("rematch"));
        QCOMPARE(desk.find<QWidget>("chipX").accessibleName(), "X: Player X, 1 win");
    }

    void theQuestionToPlayAgainNeitherCoversNorMovesTheBoard() {
        Desk desk{Rules::classic()};
        const auto placeOf = [&](QWidget& widget) {
            return QRect{widget.mapTo(&desk.window(), QPoint{}), widget.size()};
        };
        const QRect before = placeOf(desk.board());
        desk.click("a3 a2 b3 b2 c3");
        QCoreApplication::processEvents();
        QCOMPARE(placeOf(desk.board()), before);
        QVERIFY(!placeOf(desk.find<QWidget>("rematch")).intersects(before));
    }

    void aDrawIsCounted() {
        Desk desk{Rules::classic()};
        desk.click("b2 a3 c3 a1 a2 c2 b3 b1 c1");
        QCOMPARE(desk.text("status"), "It’s a draw.");
        QCOMPARE(desk.text("draws"), "Draws: 1");
    }

    void aTakenCellCostsNoTurnAndSaysWhy() {
        Desk desk{Rules::classic()};
        desk.click("b2 b2");
        QCOMPARE(desk.text("status"), "O to move");
        QVERIFY(desk.text("detail").contains("taken"));
        QCOMPARE(desk.announced(), desk.text("detail"));
        desk.click("a1");
        QCOMPARE(desk.text("detail"), "O played a1.");
    }

    void aClickAnywhereInAColumnDropsADisc() {
        Desk desk{Rules::party(), Lineup(3, Player::human())};
        desk.click("c5 c1 d3");
        QCOMPARE(desk.rows(), "....../....../....../..O.../..XA..");
        const QRect top = desk.find<QWidget>("a5").geometry();
        QTest::mouseClick(&desk.board(), Qt::LeftButton, {},
                          top.center() - QPoint{0, top.height()});
        QCOMPARE(desk.text("detail"), "Red played a1.");
    }

    void aDoubleClickIsOneMove() {
        Desk desk{Rules::four()};
        const auto& cell = desk.find<QWidget>("d4");
        QTest::mouseDClick(desk.window().windowHandle(), Qt::LeftButton, {},
                           cell.mapTo(&desk.window(), cell.rect().center()));
        QCOMPARE(desk.state().game().moves().size(), 1U);
    }

    void undoTakesBackTheComputersReplyTooAndRedoReturnsBoth() {
        Desk desk;
        desk.click("b2");
        QTRY_COMPARE_WITH_TIMEOUT(desk.state().game().moves().size(), 2U, patience);
        const QString played = desk.rows();
        desk.click("undo");
        QCOMPARE(desk.rows(), ".../.../...");
        QCOMPARE(desk.text("status"), "Your turn (X)");
        QVERIFY(!desk.find<QWidget>("undo").isEnabled());
        desk.click("redo");
        QCOMPARE(desk.rows(), played);
    }

    void interruptingTheComputerLeavesNoStrayMove_data() {
        QTest::addColumn<QString>("clicks");
        QTest::newRow("undo") << "undo";
        QTest::newRow("reset") << "menu:reset";
        QTest::newRow("new game") << "newGame four accept";
    }

    void interruptingTheComputerLeavesNoStrayMove() {
        QFETCH(QString, clicks);
        Desk desk{Rules::gomoku(), againstComputer(2, Level::Best)};
        desk.click("h8");
        QVERIFY(desk.state().isComputersTurn());
        desk.click(clicks);
        QVERIFY(desk.searchesEnd());
        QVERIFY(desk.state().game().moves().empty());
        QVERIFY(desk.text("status").startsWith("Your turn"));
    }

    void quittingWhileTheComputerThinksLeavesItsTurnForNextTime() {
        Desk desk{Rules::gomoku(), againstComputer(2, Level::Best)};
        desk.click("h8");
        desk.restart();
        QTRY_COMPARE_WITH_TIMEOUT(desk.text("status"), "Your turn (Black)", patience);
        QCOMPARE(desk.state().game().moves().size(), 2U);
    }

    void resetKeepsTheScore() {
        Desk desk{Rules::classic()};
        desk.click("a3 a2 b3 b2 c3 rematch b2 menu:reset");
        QCOMPARE(desk.rows(), ".../.../...");
        QCOMPARE(desk.text("status"), "X to move");
        QCOMPARE(desk.state().score.of(Mark::X), 1);
    }

    void movesAndTheResultAreAnnounced() {
        Desk desk{Rules::classic()};
        desk.click("a3");
        QCOMPARE(desk.announced(), "X played a3. O to move");
        desk.click("a2 b3 b2 c3");
        QCOMPARE(desk.announced(), "X played c3. X wins! Play again? O starts.");
    }

    void computersArePausedAndTheirGameReplayed() {
        Desk desk;
        QVERIFY(desk.send(Sender::owner(),
                          command::NewGame{Game{}, Lineup(2, Player::computer(Level::Random))}));
        desk.action("autoplay").trigger();
        QCOMPARE(desk.text("status"), "Paused");
        QVERIFY(desk.searchesEnd());
        QVERIFY(desk.state().game().moves().empty());
        desk.action("autoplay").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(desk.state().game().isOver(), patience);
        desk.click("autoplay");
        QCOMPARE(desk.text("status"), "The start of the game");
        QTRY_VERIFY_WITH_TIMEOUT(desk.text("status").startsWith("Move "), patience);
        QCOMPARE(desk.action("autoplay").iconText(), "Pause");
        desk.click("first");
        QCOMPARE(desk.action("autoplay").iconText(), "Replay");
    }
};

const bool playAdded = addSuite<PlayTest>("play");

} // namespace

#include "play_test.moc"
