#include "desktop/desk.h"
#include "desktop/puzzles/puzzle_dialog.h"
#include "desktop/puzzles/puzzle_sheet.h"
#include "desktop/suites.h"
#include "formats/codes.h"
#include "support/games.h"

#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

using namespace gato;
using namespace gato::test;

namespace {

const Lineup meAndEasy{Player::human(), Player::computer(Level::Easy)};

const desktop::PuzzleSession& openPuzzles(Desk& desk) {
    desk.action("puzzles").trigger();
    return desk.find<desktop::PuzzleDialog>().session();
}

bool settles(const desktop::PuzzleSession& session) {
    return QTest::qWaitFor([&] { return !session.isBusy(); }, patience);
}

bool playsInPuzzle(Desk& desk, Cell cell) {
    auto& dialog = desk.find<desktop::PuzzleDialog>();
    QTest::mouseClick(dialog.findChild<QWidget*>(codeOf(cell)), Qt::LeftButton);
    return settles(dialog.session());
}

bool isWhollySeen(const QWidget& widget) {
    return widget.visibleRegion().boundingRect() == widget.rect();
}

class JoyTest : public QObject {
    Q_OBJECT

private slots:
    void puzzlesGrowLongerAndLeaveTheGameAlone() {
        Desk desk{Rules::four()};
        desk.click("d1");
        const TableState before = desk.state();
        const auto& session = openPuzzles(desk);
        for (int round = 0; round < 3; ++round) {
            QVERIFY(settles(session));
            QVERIFY(desk.text("task").endsWith("to move and win in 1"));
            QVERIFY(playsInPuzzle(desk, session.attempt()->puzzle.solutions.front()));
            QCOMPARE(desk.text("remark"), "Solved, at the first try!");
            desk.click("nextPuzzle");
        }
        QCOMPARE(desk.state(), before);
        desk.restart();
        QVERIFY(settles(openPuzzles(desk)));
        QVERIFY(desk.text("task").endsWith("win in 2"));
        QCOMPARE(desk.text("solvedCount"), "3 puzzles solved");
    }

    void aMissedWinComesBackWithItsRefutationAndHints() {
        Desk desk;
        desk.playOut(played("b2 b3 a3 c1 c3 a1 b1 a2 c2"), meAndEasy);
        const auto& session = openPuzzles(desk);
        desk.find<QTabBar>("puzzleSets").setCurrentIndex(2);
        QVERIFY(settles(session));
        QCOMPARE(desk.text("task"), "X to move and win in 2");
        QVERIFY(playsInPuzzle(desk, {2, 2}));
        QCOMPARE(desk.text("remark"),
                 "Not quite: after c3, O answers a1, and there is no win in time.");
        desk.click("puzzleHint");
        QTRY_COMPARE_WITH_TIMEOUT(desk.text("remark"), "One move makes two threats at once.",
                                  patience);
        desk.click("puzzleHint");
        QTRY_VERIFY_WITH_TIMEOUT(desk.text("remark").startsWith("Play a"), patience);
    }

    void aSheetHasSixPuzzlesAndAPageOfAnswers() {
        const auto sheet = desktop::makeSheet(Rules::four(), 2, 1, {});
        QCOMPARE(sheet.size(), 6U);
        for (const auto& [puzzle, solved] : sheet) {
            QCOMPARE(solved.winner(), puzzle.game.turn());
        }
        QCOMPARE(desktop::sheetPdf(sheet).count("/Type /Page\n"), 2);
    }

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

    void aLossLeadsToItsDecidingMoveAndARunToAnotherLevel() {
        Desk desk;
        desk.playOut(played("a3 b2 b3 c3 c1 a1"), meAndEasy);
        QVERIFY(desk.text("encouragement").startsWith("Well played."));
        desk.takeOffer("encouragement");
        QTRY_COMPARE_WITH_TIMEOUT(desk.text("status"), "Move 5 of 6", patience);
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

    void theStrokeThroughALineHidesNoMark() {
        Desk desk{Rules::classic()};
        desk.action("animations").trigger();
        desk.click("a3 a2 b2 b3");
        const QRect centre = desk.find<QWidget>("b2").geometry();
        const auto armsOfX = [&] {
            const QImage cell = desk.board().grab(centre).toImage();
            const int reach = cell.width() / 6;
            return QList{cell.pixel(cell.rect().center() + QPoint{reach, reach}),
                         cell.pixel(cell.rect().center() + QPoint{reach, -reach})};
        };
        const auto before = armsOfX();
        desk.click("c1");
        QCOMPARE(armsOfX(), before);
    }

    void aSmallWindowKeepsItsBoardAndItsHeading() {
        Desk desk{Rules::classic()};
        desk.window().resize(640, 480);
        QTRY_COMPARE(desk.window().size(), QSize(640, 480));
        QCoreApplication::processEvents();
        const QRect board = desk.board().geometry();
        for (const char* clicks : {"a3 a2 b3 b2 c3", "back"}) {
            desk.click(clicks);
            QCoreApplication::processEvents();
            const auto& heading = desk.find<QLabel>("status");
            QCOMPARE(desk.board().geometry(), board);
            QVERIFY(heading.fontMetrics().horizontalAdvance(heading.text()) <= heading.width());
        }
    }

    void aLargeWindowHasLargerTextNearTheBoard() {
        Desk desk{Rules::classic()};
        const int usual = desk.find<QWidget>("chipX").fontMetrics().height();
        desk.window().resize(1920, 1080);
        QTRY_VERIFY(desk.find<QWidget>("chipX").fontMetrics().height() > usual * 5 / 4);
        const auto& corner = desk.find<QWidget>("c3");
        QTRY_VERIFY(desk.find<QWidget>("chipX").mapToGlobal(QPoint{}).x() -
                        corner.mapToGlobal(corner.rect().topRight()).x() <
                    250);
    }

    void nothingOfSharingIsCutOff() {
        Desk desk{Rules::classic()};
        desk.window().resize(940, 700);
        desk.click("b2 reset share");
        for (const char* plan : {"meAndTwoGuests", "meAndGuest"}) {
            desk.find<QRadioButton>(plan).setChecked(true);
            QCoreApplication::processEvents();
            QCOMPARE(desk.find<QDialog>().findChild<QScrollArea*>()->verticalScrollBar()->maximum(),
                     0);
        }
        desk.click("accept");
        QVERIFY(desk.shows("notice"));
        QTRY_VERIFY(isWhollySeen(desk.find<QPushButton>("stopSharing")));
    }

    void whatIsTypedAtAFinishedGameDoesNotLinger() {
        Desk desk{Rules::four()};
        desk.type("121212144h");
        QCOMPARE(desk.text("detail"), "The game is over.");
        desk.press(Qt::Key_Return, Qt::ControlModifier);
        desk.type("5");
        QCOMPARE(names(desk.state().game().moves()), "e1");
    }
};

const bool joyAdded = addSuite<JoyTest>("joy");

} // namespace

#include "joy_test.moc"
