#include "desktop/desk.h"
#include "support/games.h"
#include "support/suites.h"

using namespace gato;
using namespace gato::test;

namespace {

/// The host is X, and Bea wins as O.
void loseToBea(Desk& desk) {
    desk.send(guest, command::Join{"Bea"}).value();
    for (const auto& [mine, hers] : {std::pair{"a3", "b2"}, {"b3", "c3"}, {"c1", "a1"}}) {
        desk.click(mine);
        desk.send(guest, command::Play{hers}).value();
    }
}

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void tryingMovesLeavesAGuestsWinStanding() {
        Desk desk{Rules::classic(), meAndGuest};
        loseToBea(desk);
        const TableState won = desk.state();
        desk.click("review");
        QTRY_VERIFY_WITH_TIMEOUT(desk.shows("tellMe"), patience);
        desk.click("tellMe tryBetter");
        QCOMPARE(desk.text("status"), "Trying moves");
        desk.click("first b1 c2");
        QCOMPARE(desk.rows(), ".../..O/.X.");
        QCOMPARE(desk.state().game(), won.game());
        QCOMPARE(desk.state().score, won.score);
        QCOMPARE(desk.state().version, won.version);

        desk.click("backToGame");
        QCOMPARE(desk.text("status"), "Bea (O) wins!");
        QCOMPARE(desk.rows(), "XXO/.O./O.X");
    }

    void aReviewSaysYouAndOutlastsAGuestsRematch() {
        Desk desk{Rules::classic(), {Player::human("Ana"), Player::open()}};
        loseToBea(desk);
        desk.click("review");
        QTRY_VERIFY_WITH_TIMEOUT(desk.text("advice").contains("you played"), patience);
        desk.click("tellMe");
        const QString reviewed = desk.rows();
        QVERIFY(desk.send(guest, command::Rematch{}));
        QCOMPARE(desk.rows(), reviewed);
        QVERIFY(desk.shows("tryBetter"));
        QCOMPARE(desk.text("news"), "Bea (O) started a rematch. Bea (O) won the last game.");
        QVERIFY(desk.announced().startsWith(desk.text("news")));
        QVERIFY(desk.text("detail").endsWith("It is your turn in the game."));
    }

    void aMoveOnAnEarlierPositionIsOnlyTriedUntilItIsPlayedFrom() {
        Desk desk{Rules::classic()};
        desk.click("b2 a1 c3 back back b2");
        QVERIFY(desk.text("detail").contains("taken"));
        desk.click("c1");
        QCOMPARE(desk.rows(), ".../.X./..O");
        QCOMPARE(names(desk.state().game().moves()), "b2 a1 c3");
        desk.click("playFromHere");
        QCOMPARE(names(desk.state().game().moves()), "b2 c1");
        QCOMPARE(desk.text("status"), "X to move");
    }

    void tryingTheMovesThatWerePlayedDoesNotSlipIntoTheGame() {
        Desk desk{Rules::classic()};
        desk.click("b2 a1 back a1 c3");
        QCOMPARE(desk.rows(), "..X/.X./O..");
        QCOMPARE(names(desk.state().game().moves()), "b2 a1");
    }

    void undoInAStudyStepsBackAndLeavesTheGame() {
        Desk desk{Rules::classic()};
        desk.click("b2 a1 back c3 undo");
        QCOMPARE(desk.text("status"), "Move 1 of 2");
        QCOMPARE(names(desk.state().game().moves()), "b2 a1");
    }

    void playingOnFromAFinishedGameSaysThatItEarnsNoPoint() {
        Desk desk{Rules::classic()};
        desk.click("a3 a2 b3 b2 c3 back playFromHere c1 c2");
        QCOMPARE(desk.text("status"), "O wins!");
        QCOMPARE(desk.text("unscored"), "This game earns no point.");
        QCOMPARE(desk.state().score, (Score{.wins = {1, 0}}));
    }

    void puttingAGuestsGameAsideIsAskedFirst_data() {
        QTest::addColumn<QString>("clicks");

        QTest::newRow("reset") << "menu:reset";

        QTest::newRow("new game") << "newGame four accept";
    }
    void puttingAGuestsGameAsideIsAskedFirst() {
        QFETCH(QString, clicks);
        Desk desk{Rules::classic(), meAndGuest};
        QVERIFY(desk.send(guest, command::Join{"Bea"}));
        desk.click("b2");
        QVERIFY(desk.send(guest, command::Play{"a1"}));
        const TableState before = desk.state();
        desk.click(clicks);
        QVERIFY2(desk.question().contains("Bea (O)"), qPrintable(desk.question()));
        desk.click("no");
        QCOMPARE(desk.state(), before);

        desk.click(clicks + " yes");
        QVERIFY(!desk.state().game().at({0, 0}));
        QCOMPARE(desk.state().newsFor(guest).size(), 1U);
    }

    void anAnswerThatComesLateTakesNothingElse() {
        Desk desk{Rules::classic(), meAndGuest};
        QVERIFY(desk.send(guest, command::Join{"Bea"}));
        desk.click("b2");
        QVERIFY(desk.send(guest, command::Play{"a1"}));
        desk.click("menu:reset");
        QVERIFY(desk.send(guest, command::Resign{}));
        desk.click("yes");
        QVERIFY(desk.state().game().isOver());
        QVERIFY(desk.text("detail").contains("already changed"));

        desk.chooseFromChip("chipO", "easy");
        QCOMPARE(desk.question(), "This leaves Bea (O) without a seat.");
        QVERIFY(desk.send(guest, command::Free{Mark::O}));
        QVERIFY(desk.send({.key = "other"}, command::Join{"Cai"}));
        desk.click("yes");
        QCOMPARE(desk.question(), "This leaves Cai (O) without a seat.");
    }
};

const bool studyAdded = addSuite<StudyTest>("study");

} // namespace

#include "study_test.moc"
