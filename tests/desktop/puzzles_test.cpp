#include "desktop/desk.h"
#include "desktop/puzzles/puzzle_dialog.h"
#include "desktop/puzzles/puzzle_sheet.h"
#include "support/games.h"
#include "support/suites.h"

#include <QTabBar>

using namespace gato;
using namespace gato::test;

namespace {

const PuzzleRun& openPuzzles(Desk& desk) {
    desk.action("puzzles").trigger();
    return desk.find<desktop::PuzzleDialog>().run();
}

bool settles(const PuzzleRun& run) {
    return QTest::qWaitFor([&] { return !run.isWaiting(); }, patience);
}

bool playsInPuzzle(Desk& desk, Cell cell) {
    auto& dialog = desk.find<desktop::PuzzleDialog>();
    QTest::mouseClick(dialog.findChild<QWidget*>(codeOf(cell)), Qt::LeftButton);
    return settles(dialog.run());
}

class PuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void puzzlesGrowLongerAndLeaveTheGameAlone() {
        Desk desk{Rules::four()};
        desk.click("d1");
        const TableState before = desk.state();
        const auto& run = openPuzzles(desk);
        for (int round = 0; round < 3; ++round) {
            QVERIFY(settles(run));
            QVERIFY(desk.text("task").endsWith("to move and win in 1"));
            QVERIFY(playsInPuzzle(desk, run.attempt->puzzle.solutions.front()));
            QCOMPARE(desk.text("remark"), "Solved, at the first try! The idea: Making a line.");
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
        desk.playOut(played("b2 b3 a3 c1 c3 a1 b1 a2 c2"), againstComputer(2, Level::Easy));
        const auto& run = openPuzzles(desk);
        desk.find<QTabBar>("puzzleSets").setCurrentIndex(2);
        QVERIFY(settles(run));
        QCOMPARE(desk.text("task"), "X to move and win in 2");
        QVERIFY(playsInPuzzle(desk, {2, 2}));
        QCOMPARE(desk.text("remark"),
                 "Not quite: after c3, O answers a1, and there is no win in time.");
        desk.click("puzzleHint");
        QTRY_COMPARE_WITH_TIMEOUT(
            desk.text("remark"), "One move makes two threats at once, and only one can be stopped.",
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
};

const bool puzzlesAdded = addSuite<PuzzlesTest>("puzzles");

} // namespace

#include "puzzles_test.moc"
