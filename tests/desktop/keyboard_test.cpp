#include "desktop/desk.h"
#include "support/games.h"
#include "support/suites.h"

#include <QApplication>
#include <QDialog>

using namespace gato;
using namespace gato::test;

namespace {

QString focused() {
    return QApplication::focusWidget()->objectName();
}

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void digitsPlayAClassicGameAtOnce() {
        Desk desk{Rules::classic()};
        desk.type("124365897");
        QCOMPARE(desk.rows(), "XOO/XOX/XXO");
        QCOMPARE(desk.text("status"), "X wins!");
    }

    void digitsAreColumnsWhereMarksFall() {
        Desk desk{Rules::four()};
        desk.type("4453");
        QVERIFY(desk.rows().endsWith("...O.../..OXX.."));
    }

    void arrowsFollowTheGridAndStopAtItsEdge() {
        Desk desk{Rules::classic()};
        QCOMPARE(focused(), "b2");
        for (const auto key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Left, Qt::Key_Return}) {
            desk.press(key);
        }
        QCOMPARE(focused(), "a3");
        for (const auto key : {Qt::Key_PageDown, Qt::Key_End, Qt::Key_Space}) {
            desk.press(key);
        }
        QCOMPARE(desk.rows(), "X../.../..O");
        for (const auto key : {Qt::Key_PageUp, Qt::Key_Home, Qt::Key_Right, Qt::Key_Down}) {
            desk.press(key);
        }
        QCOMPARE(focused(), "b2");
        desk.press(Qt::Key_Right);
        desk.press(Qt::Key_Down);
        QCOMPARE(desk.board().moment().cursor, (Cell{2, 0}));
    }

    // As when a file is dropped, or a game is brought back: no dialog takes the focus first.
    void theCursorComesThroughAChangeOfBoard() {
        Desk desk{Rules::classic()};
        for (const Rules& rules :
             {rulesOf({.width = 26, .height = 26}), Rules::classic(), Rules::gomoku()}) {
            desk.press(Qt::Key_PageUp);
            QVERIFY(desk.send(Sender::owner(), command::NewGame{Game{rules}, twoPeople}));
            QCOMPARE(desk.board().moment().cursor, (Cell{rules.width() / 2, rules.height() / 2}));
        }
    }

    void aTypedNameIsShownAndWaitsForEnter() {
        Desk desk{Rules::gomoku()};
        desk.type("H12");
        QCOMPARE(focused(), "h12");
        QVERIFY(desk.text("detail").startsWith("h12"));
        QVERIFY(desk.state().game().moves().empty());
        desk.press(Qt::Key_Backspace);
        desk.type("0\n");
        QCOMPARE(desk.text("detail"), "Black played h10.");

        desk.type("a1");
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.text("detail"), "Black played h10.");
    }

    void aNameOffTheBoardIsExplainedAndPlaysNothing() {
        Desk desk{Rules::gomoku()};
        desk.type("a99\n");
        QVERIFY(desk.state().game().moves().empty());
        QVERIFY(desk.text("detail").contains("a cell such as h8"));
    }

    void aHeldKeyIsOneMove() {
        Desk desk{Rules::four()};
        desk.type("4");
        QKeyEvent repeat{QEvent::KeyPress, Qt::Key_4, {}, "4", true};
        QApplication::sendEvent(QApplication::focusWidget(), &repeat);
        QCOMPARE(desk.state().game().moves().size(), 1U);
    }

    void aMoveCanBeTypedWhereverTheFocusIs() {
        Desk desk{Rules::gomoku()};
        desk.find<QWidget>("chipO").setFocus();
        desk.type("c3\n");
        QCOMPARE(desk.text("detail"), "Black played c3.");
        desk.find<QWidget>("moves").setFocus();
        desk.type("d4\n");
        QCOMPARE(desk.text("detail"), "White played d4.");
    }

    void tabLeavesTheBoardInOneStepForPlayAgain() {
        Desk desk{Rules::four()};
        desk.type("1212121");
        desk.press(Qt::Key_Tab);
        QCOMPARE(focused(), "rematch");
        desk.press(Qt::Key_Return);
        desk.type("\n");
        QCOMPARE(desk.text("detail"), "Yellow played a1.");
    }

    void thePlatformsShortcutsWork() {
        Desk desk{Rules::classic()};
        desk.type("51");
        QTest::keySequence(&desk.window(), QKeySequence::Undo);
        QCOMPARE(desk.rows(), ".../.X./...");
        QTest::keySequence(&desk.window(), QKeySequence::Redo);
        QCOMPARE(desk.rows(), "O../.X./...");
        QTest::keySequence(&desk.window(), QKeySequence::Back);
        QCOMPARE(desk.text("status"), "Move 1 of 2");
        QTest::keySequence(&desk.window(), QKeySequence::New);
        QCOMPARE(desk.find<QDialog>().windowTitle(), "New game");
    }

    void aNewGameNeedsNoPointer() {
        Desk desk;
        QTest::keySequence(&desk.window(), QKeySequence::New);
        QTRY_COMPARE_WITH_TIMEOUT(QApplication::focusWidget(), &desk.find<QWidget>("classic"),
                                  patience);
        desk.press(Qt::Key_Right);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.state().rules(), Rules::four());
        desk.activate();
        QTRY_COMPARE_WITH_TIMEOUT(QApplication::focusWidget(), &desk.find<QWidget>("d4"), patience);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.text("detail"), "You played d1.");
    }

    void noTwoActionsShareAShortcut() {
        Desk desk;
        QSet<QKeySequence> taken;
        for (const QAction* action : desk.window().actions()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken += keys;
            }
        }
        QVERIFY(!taken.isEmpty());
    }

    void whatIsTypedAtAFinishedGameDoesNotLinger() {
        Desk desk{Rules::four()};
        desk.type("121212144h");
        QCOMPARE(desk.text("detail"), "The game is over. Play again? Yellow starts.");
        desk.press(Qt::Key_Return, Qt::ControlModifier);
        desk.type("5");
        QCOMPARE(names(desk.state().game().moves()), "e1");
    }
};

const bool keyboardAdded = addSuite<KeyboardTest>("keyboard");

} // namespace

#include "keyboard_test.moc"
