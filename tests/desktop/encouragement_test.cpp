#include "desktop/desk.h"
#include "support/games.h"
#include "support/suites.h"

using namespace gato;
using namespace gato::test;

namespace {

const Lineup meAndEasy{Player::human(), Player::computer(Level::Easy)};

class EncouragementTest : public QObject {
    Q_OBJECT

private slots:
    void aWinIsCelebratedWithoutHoldingUpTheNextClick() {
        Desk desk{Rules::classic()};
        desk.click("a3 a2 b3 b2 c3");
        QVERIFY(desk.board().isCelebrating());
        desk.click("rematch b2");
        QVERIFY(!desk.board().isCelebrating());
        desk.action("animations").trigger();
        desk.click("a3 b3 a2 b1");
        QVERIFY(desk.state().game().isOver() && !desk.board().isCelebrating());
    }

    void aLossLeadsToItsMistakeAndARunToAnotherLevel() {
        Desk desk;
        desk.playOut(played("a3 b2 b3 c3 c1 a1"), meAndEasy);
        QVERIFY(desk.text("encouragement").startsWith("Well played."));
        desk.takeOffer("encouragement");
        QTRY_COMPARE_WITH_TIMEOUT(desk.text("status"), "X to move", patience);
        desk.click("backToGame");
        desk.playOut(played("a3 a2 b3 b2 c3"), desk.state().lineup());
        QCOMPARE(desk.text("encouragement"), "★ Your first win against easy!");
        desk.playOut(played("a3 a2 b3 b2 c3"), desk.state().lineup());
        QVERIFY(!desk.shows("levelOffer"));
        desk.playOut(played("a3 a2 b3 b2 c3"), desk.state().lineup());
        desk.takeOffer("levelOffer");
        QCOMPARE(desk.state().player(Mark::O).level, Level::Medium);
        QVERIFY(desk.state().game().moves().empty());
    }

    void movesTurnsAndWinsAreHeardUntilTheyAreMuted() {
        using enum desktop::Sound;
        Desk desk{Rules::classic(), meAndGuest};
        std::vector<desktop::Sound> heard;
        connect(&desk.window().sounds(), &desktop::Sounds::played,
                [&](desktop::Sound sound) { heard.push_back(sound); });
        QVERIFY(desk.send(guest, command::Join{}));
        desk.click("a3");
        QVERIFY(desk.send(guest, command::Play{"a2"}));
        desk.action("sounds").trigger();
        desk.click("b3");
        QVERIFY(desk.send(guest, command::Play{"b2"}));
        desk.action("sounds").trigger();
        desk.click("c3");
        QCOMPARE(heard, (std::vector{Mark, Mark, Turn, Mark, Win}));
    }
};

const bool encouragementAdded = addSuite<EncouragementTest>("encouragement");

} // namespace

#include "encouragement_test.moc"
