#include "desktop/desk.h"
#include "support/games.h"
#include "support/suites.h"
#include "table/lineups.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

using namespace gato;
using namespace gato::test;

namespace {

class SetupTest : public QObject {
    Q_OBJECT

private slots:
    void eachPresetStartsItsGame() {
        Desk desk;
        for (const std::string_view name : {"classic", "four", "gomoku", "party"}) {
            desk.click("newGame " + QString::fromUtf8(name.data(), name.size()) + " accept");
            QCOMPARE(desk.state().rules(), Rules::preset(name).value());
            QCOMPARE(desk.rows().count(u'.'), desk.state().rules().cellCount());
        }
        QVERIFY(areSameKinds(desk.state().lineup(), againstComputer(3, Level::Easy)));
    }

    void theStatusSaysWhatToChooseInTheNewGame() {
        Desk desk;
        QCOMPARE(desk.text("detail"), "Choose a cell.");
        desk.click("newGame four accept");
        QCOMPARE(desk.text("detail"), "Choose a column.");
    }

    void customRulesSeatsAndNames() {
        Desk desk;
        desk.click("newGame custom eachSeat");
        desk.find<QSpinBox>("width").setValue(5);
        desk.find<QSpinBox>("players").setValue(3);
        desk.click("exact");
        QVERIFY(!desk.find<QAbstractButton>("classic").isChecked());
        QTest::keyClicks(&desk.find<QLineEdit>("nameX"), "Ana");
        desk.find<QComboBox>("seatA").setCurrentText("Computer (hard)");
        desk.click("accept");
        QCOMPARE(desk.state().rules(), rulesOf({.width = 5, .players = 3, .exact = true}));
        QCOMPARE(namesOf(desk.state().lineup()), (QStringList{"Ana", "", ""}));
        QVERIFY(areSameKinds(desk.state().lineup(), {Player::human(), Player::computer(Level::Easy),
                                                     Player::computer(Level::Hard)}));
    }

    void impossibleRulesAreExplainedAndCannotStart() {
        Desk desk;
        desk.click("newGame party custom misere");
        QVERIFY(desk.text("problem").contains("two players"));
        QVERIFY(!desk.find<QWidget>("accept").isEnabled());
        desk.click("misere");
        QVERIFY(!desk.shows("problem"));
        QVERIFY(desk.find<QAbstractButton>("party").isChecked());
    }

    void cancellingChangesNothing() {
        Desk desk{Rules::classic()};
        desk.click("b2 newGame gomoku");
        QTest::keyClick(&desk.find<QDialog>(), Qt::Key_Escape);
        QCOMPARE(desk.rows(), ".../.X./...");
    }

    void aNewGameByAccidentDoesNotCostTheUnfinishedOne() {
        Desk desk{Rules::classic()};
        desk.click("b2 a1 newGame gomoku accept");
        desk.takeOffer("notice");
        QCOMPARE(desk.rows(), ".../.X./O..");

        desk.click("menu:reset");
        desk.restart();
        desk.action("restore").trigger();
        QCOMPARE(desk.rows(), ".../.X./O..");
    }

    void aChipChangesTheLevelAndKeepsTheGame() {
        Desk desk{Rules::classic()};
        desk.click("b2 a1");
        desk.chooseFromChip("chipO", "best");
        QCOMPARE(codeOf(desk.state().player(Mark::O)), "best");
        QCOMPARE(desk.rows(), ".../.X./O..");
    }

    void aNameIsShownAsItWasTyped() {
        const QString name = "<b>R&D</b> %1";
        Desk desk{Rules::classic()};
        desk.chooseFromChip("chipX", "rename");
        QTest::keyClicks(&desk.find<QLineEdit>(), name);
        QTest::keyClick(&desk.find<QLineEdit>(), Qt::Key_Return);
        QCOMPARE(desk.text("status"), name + " (X) to move");
        QCOMPARE(desk.find<QWidget>("chipX").accessibleName(), "X: " + name + ", 0 wins");
        for (const QLabel* label : desk.window().centralWidget()->findChildren<QLabel*>()) {
            QCOMPARE(label->textFormat(), Qt::PlainText);
        }
    }

    void helpIsAboutTheCurrentGame() {
        Desk desk{rulesOf({.width = 5, .height = 5, .k = 4, .misere = true})};
        desk.click("help");
        QVERIFY(desk.find<QDialog>().accessibleDescription().contains(
            "4 in a row, across, down or diagonally, loses"));
    }
};

const bool setupAdded = addSuite<SetupTest>("setup");

} // namespace

#include "setup_test.moc"
