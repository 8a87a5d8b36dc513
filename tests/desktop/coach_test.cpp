#include "desktop/board/annotations.h"
#include "desktop/desk.h"
#include "support/games.h"
#include "support/suites.h"
#include "wording/wording.h"

#include <QDialog>
#include <QListView>

using namespace gato;
using namespace gato::test;

namespace {

QString outcomeAt(Desk& desk, const QString& cell) {
    return desk.find<QWidget>(cell).accessibleDescription();
}

void clickMove(Desk& desk, int number) {
    QCoreApplication::processEvents();
    auto& list = desk.find<QListView>("moves");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualRect(list.model()->index(number - 1, 0)).center());
}

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void aHintShowsTheMoveItsCellsAndWhy() {
        Desk desk{Rules::classic()};
        desk.click("a1 b2 b1 hint");
        QTRY_VERIFY_WITH_TIMEOUT(desk.text("advice").startsWith("They are about to make a line."),
                                 patience);
        QVERIFY(!desk.board().scene().notes.advice);
        QCOMPARE(names(desk.board().scene().notes.lookAt), "a1 b1");
        desk.click("hint");
        QTRY_COMPARE_WITH_TIMEOUT(desk.text("certainty"), "Proven", patience);
        QCOMPARE(desk.text("advice"), "c1 blocks the line that a1 and b1 would make.");
        QCOMPARE(desk.announced(), desk.text("advice"));
        QCOMPARE(names(desk.board().scene().notes.advice.value().cells), "a1 b1");

        desk.press(Qt::Key_Return);
        QCOMPARE(desk.text("detail"), "O played c1.");
        QVERIFY(!desk.shows("advice"));
        QVERIFY(!desk.board().scene().notes.advice);
    }

    void threatsFollowTheGame() {
        Desk desk{Rules::four()};
        desk.action("threats").trigger();
        desk.click("b1 c1 d1 b2 g1 c2 g2 d2");
        QTRY_COMPARE_WITH_TIMEOUT(desk.board().scene().notes.threats.size(), 2U, patience);
        QVERIFY(desk.text("advice").endsWith("is waiting on an even row: a2 and e2."));
    }

    void aReviewLeadsToALessonAndShowsInLearn() {
        Desk desk{Rules::four()};
        desk.playOut(played("a1 d1 a2 d2 b1 d3 b2 d4", Rules::four()),
                     {Player::human(), Player::computer(Level::Medium)});
        desk.action("review").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(desk.shows("tellMe"), patience);
        desk.click("d4 lessonOnMistake");
        QCOMPARE(desk.text("solvedCount"), "Block a three: 1 of 5");
        desk.find<QDialog>().reject();
        desk.click("learn");
        QCOMPARE(desk.text("habit"), "Not blocking a line: in 1 game of Four in a row");
        desk.click("nextStep");
        QCOMPARE(desk.text("task"), "Red to move and defend");
    }

    void aGuessIsCalledAnEstimate() {
        Desk desk{Rules::gomoku()};
        desk.click("hint");
        QTRY_VERIFY_WITH_TIMEOUT(desk.text("advice").contains("Look in the middle"), patience);
        desk.click("hint");
        QTRY_COMPARE_WITH_TIMEOUT(desk.text("certainty"), "Estimate", patience);
    }

    void outcomesMarkWinsDrawsAndLosses() {
        Desk desk{Rules::classic()};
        desk.click("a3 a2 b3 b2 menu:outcomes"); // X X .
                                                 // O O .
                                                 // . . .
        QTRY_COMPARE_WITH_TIMEOUT(desk.board().scene().notes.outcomes.size(), 5U, patience);
        QCOMPARE(outcomeAt(desk, "c3"), "Win in 1");
        QCOMPARE(outcomeAt(desk, "c2"), "Draw");
        QCOMPARE(outcomeAt(desk, "a1"), "Loss in 1");
        desk.click("menu:outcomes");
        QTRY_COMPARE(outcomeAt(desk, "c3"), "");
    }

    void outcomesFollowTheGameAndCountOwnMoves() {
        Desk desk{Rules::classic()};
        desk.click("menu:outcomes b2");
        QTRY_COMPARE_WITH_TIMEOUT(outcomeAt(desk, "b3"), "Loss in 3", patience);
        desk.click("b3");
        QCOMPARE(outcomeAt(desk, "b3"), "");
        QTRY_COMPARE_WITH_TIMEOUT(outcomeAt(desk, "a1"), "Win in 3", patience);
    }

    void outcomesFillInWhatIsProvenAndNoMore() {
        Desk desk{Rules::gomoku()};
        desk.click("h8 a1 i8 a15 j8 o1 k8 o15 menu:outcomes");
        QTRY_COMPARE_WITH_TIMEOUT(outcomeAt(desk, "l8"), "Win in 1", patience);
        desk.click("menu:reset");
        QTRY_VERIFY_WITH_TIMEOUT(
            desk.window().presenter().session().isThinkingAbout(Question::Kind::Outcomes),
            patience);
        QVERIFY(desk.board().scene().notes.outcomes.empty());
    }

    void aResultProvenBeforeItsLengthIsShownWithoutOne() {
        QCOMPARE(Wording::english().outcome({Value::Loss}), "Loss");
        Desk desk{Rules::four()};
        desk.click("d1 d2 c1 c2 menu:outcomes");
        QTRY_VERIFY_WITH_TIMEOUT(outcomeAt(desk, "a1").startsWith("Loss"), patience);
        QCOMPARE(outcomeAt(desk, "b1"), "Win in 2");
    }

    void guestsAreToldOfHintsAndOfTheOutcomes() {
        Desk desk{Rules::classic(), meAndGuest};
        QVERIFY(desk.send(guest, command::Join{"Bea"}));
        desk.click("hint");
        QVERIFY(desk.text("detail").endsWith("X has used 1 hint."));
        desk.click("b2 menu:outcomes");
        QVERIFY(desk.searchesEnd());
        QVERIFY(desk.board().scene().notes.outcomes.empty());

        QVERIFY(desk.send(guest, command::Play{"a1"}));
        QTRY_COMPARE_WITH_TIMEOUT(desk.board().scene().notes.outcomes.size(), 7U, patience);
        QCOMPARE(desk.state().hintsShown(Mark::X), 2);
        desk.click("first");
        QTRY_COMPARE_WITH_TIMEOUT(desk.board().scene().notes.outcomes.size(), 9U, patience);
        desk.click("last");
        QTRY_COMPARE_WITH_TIMEOUT(desk.board().scene().notes.outcomes.size(), 7U, patience);
        QCOMPARE(desk.state().hintsShown(Mark::X), 2);
    }

    void turningHintsOffTakesAwayTheOutcomesToo() {
        Desk desk{Rules::classic()};
        desk.click("menu:outcomes");
        QTRY_COMPARE_WITH_TIMEOUT(desk.board().scene().notes.outcomes.size(), 9U, patience);
        QVERIFY(desk.send(Sender::owner(), command::AllowHints{false}));
        QVERIFY(!desk.find<QWidget>("hint").isEnabled());
        QVERIFY(desk.board().scene().notes.outcomes.empty());
        QVERIFY(!desk.action("outcomes").isChecked());
        QVERIFY(!desk.shows("advice"));

        QVERIFY(desk.send(Sender::owner(), command::AllowHints{true}));
        QVERIFY(desk.action("outcomes").isChecked());
        QTRY_COMPARE_WITH_TIMEOUT(desk.board().scene().notes.outcomes.size(), 9U, patience);
    }

    void theMoveListStepsWithoutChangingTheGame() {
        Desk desk{Rules::classic()};
        desk.click("b2 a1 c3");
        const qint64 version = desk.state().version;
        clickMove(desk, 1);
        QCOMPARE(desk.rows(), ".../.X./...");
        desk.click("next");
        QCOMPARE(desk.text("status"), "Move 2 of 3");
        desk.click("first");
        QCOMPARE(desk.rows(), ".../.../...");
        desk.click("last back last");
        QCOMPARE(desk.rows(), "..X/.X./O..");
        QCOMPARE(desk.state().version, version);
    }

    void reviewPointsToTheMistakeAndOffersTheBetterMove() {
        Desk desk{Rules::classic()};
        desk.click("b2 b3 a3 c1 a1 a2 c3 review");
        QTRY_VERIFY_WITH_TIMEOUT(desk.shows("tellMe"), patience);
        desk.click("tellMe");
        QCOMPARE(desk.text("status"), "Move 2 of 7");
        QVERIFY(desk.text("advice").startsWith("O played b3, and now X can win"));
        QCOMPARE(desk.board().scene().notes.slip, (Cell{1, 2}));
        QCOMPARE(desk.find<QListView>().model()->index(1, 0).data(), "2. b3 ?");

        const Cell better = desk.board().scene().notes.advice.value().move;
        QVERIFY(better.column != 1 && better.row != 1); // Only a corner holds.
        desk.click("tryBetter");
        QCOMPARE(desk.board().scene().game.moves(), (std::vector<Cell>{{1, 1}, better}));
        QCOMPARE(desk.state().game().winner(), Mark::X);
    }

    void aBetterMoveIsShownWithoutTheOutcomesOfAnotherPosition() {
        Desk desk{Rules::classic()};
        desk.click("b2 b3 a3 c1 a1 a2 c3 menu:outcomes review");
        QTRY_VERIFY_WITH_TIMEOUT(desk.shows("tellMe"), patience);
        desk.click("tellMe");
        QVERIFY(desk.searchesEnd());
        QVERIFY(desk.board().scene().notes.outcomes.empty());
    }

    void reviewOfAFlawlessDrawSaysSo() {
        Desk desk{Rules::classic()};
        desk.click("b2 a3 c3 a1 a2 c2 b3 b1 c1 review");
        QTRY_VERIFY_WITH_TIMEOUT(desk.text("advice").startsWith("Nobody slipped"), patience);
    }

    void anAnalysisFollowsTheStudyUntilItIsStopped() {
        Desk desk{Rules::gomoku()};
        desk.click("h8 i9 j8");
        desk.action("analyse").trigger();
        const auto isOnBoard = [&] { return desk.board().scene().notes.outcomes.size() == 5; };
        QTRY_VERIFY_WITH_TIMEOUT(isOnBoard(), patience);
        desk.click("back");
        QTRY_VERIFY_WITH_TIMEOUT(
            isOnBoard() && desk.text("analysisNote").contains("those of Black"), patience);
        desk.click("line1");
        QVERIFY(desk.board().scene().notes.ghosts > 0);
        desk.click("stopShowing backToGame");
        QVERIFY(!desk.shows("analysis") && desk.searchesEnd());
        QCOMPARE(desk.state().game().moves().size(), 3U);
    }
};

const bool coachAdded = addSuite<CoachTest>("coach");

} // namespace

#include "coach_test.moc"
