#include "desktop/desk.h"
#include "support/games.h"
#include "support/suites.h"

#include <QComboBox>
#include <QDialog>

using namespace gato;
using namespace gato::test;

namespace {

class TermsTest : public QObject {
    Q_OBJECT

private slots:
    void clubRulesWaitUntilTheyAreAskedFor() {
        Desk desk{Rules::classic()};
        desk.action("newGame").trigger();
        QVERIFY(!desk.shows("kind") && !desk.shows("clock") && !desk.shows("opening"));
        desk.click("gomoku more");
        desk.find<QComboBox>("kind").setCurrentText("Renju");
        desk.find<QComboBox>("opening").setCurrentIndex(1);
        desk.find<QComboBox>("clock").setCurrentText("5 min + 3 s");
        desk.find<QDialog>().accept();
        QCOMPARE(desk.state().rules(), Rules::renju());

        QVERIFY(desk.text("openingHelp").startsWith("Play for Black, White and Black."));
        desk.click("h8 h9 c3 add a1 a2");
        QVERIFY(!desk.shows("add"));
        desk.restart();
        desk.click("swap");
        QCOMPARE(desk.state().record.stage(), Swap2::Stage::Done);
        QCOMPARE(codeOf(*desk.state().record.terms.clock), "5+3");
        QVERIFY(!desk.shows("openingHelp"));
    }

    void aForbiddenCellSaysWhyAndShowsItsLines() {
        Desk desk{Rules::renju()};
        desk.click("f8 a1 g8 a3 h6 a5 h7 a7 h8");
        QCOMPARE(
            desk.text("detail"),
            "h8 is forbidden to Black: it would make two open threes, with f8, g8, h6, and h7.");
        QCOMPARE(names(desk.board().scene().notes.foul->marks), "f8 g8 h6 h7");
        desk.click("o15");
        QVERIFY(!desk.board().scene().notes.foul);
    }

    void resigningAsksFirst() {
        Desk desk{Rules::classic()};
        desk.click("b2");
        desk.action("resign").trigger();
        QCOMPARE(desk.question(), "Resign this game?");
        desk.click("yes");
        QCOMPARE(desk.text("status"), "O resigned. X wins!");
        desk.click("first last");
        QVERIFY(!desk.window().presenter().isStudying());
    }

    void aGuestsOfferIsOneQuestionBesideTheBoard() {
        Desk desk{Rules::classic(), meAndGuest};
        QVERIFY(desk.send(guest, command::Join{"Bea"}));
        desk.click("b2");
        QVERIFY(desk.send(guest, command::Play{"a1"}));
        QVERIFY(desk.send(guest, command::Undo{}));
        QCOMPARE(desk.text("offer"), "Bea (O) asks to take back a1.");
        QVERIFY(!desk.find<QWidget>("acceptOffer").isEnabled()); // To a click already on its way.
        QTRY_VERIFY(desk.find<QWidget>("acceptOffer").isEnabled());
        desk.click("acceptOffer");
        QCOMPARE(desk.rows(), ".../.X./...");
        QVERIFY(!desk.shows("offer"));
    }

    void aTimedGameStaysInSightAndCannotBeWalkedOutOf() {
        Desk desk{QString{}, {.host = QHostAddress::LocalHost, .port = 0}};
        desk.window().sharing().start();
        QVERIFY(desk.send(
            Sender::owner(),
            command::NewGame{.game = Game{},
                             .lineup = meAndGuest,
                             .terms =
                                 Terms::make(Game{}, parseClock("10+0").value(), false).value()}));
        QVERIFY(desk.send(guest, command::Join{"Bea"}));
        desk.click("b2");
        QVERIFY(desk.send(guest, command::Play{"a1"}));
        QVERIFY(!desk.shows("clockStrip"));
        desk.action("back").trigger();
        QVERIFY(desk.text("clockStrip").startsWith("Your move: Classic with Bea"));

        desk.click("backToGame menu:reset");
        QCOMPARE(desk.question(), "A timed game is under way, so this resigns it.");
        desk.click("yes");
        QCOMPARE(desk.state().score.of(Mark::O), 1);
    }
};

const bool termsAdded = addSuite<TermsTest>("terms");

} // namespace

#include "terms_test.moc"
