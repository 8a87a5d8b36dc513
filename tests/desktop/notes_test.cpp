#include "desktop/desk.h"
#include "support/files.h"
#include "support/games.h"
#include "support/suites.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QPlainTextEdit>
#include <QTreeView>

using namespace gato;
using namespace gato::test;

namespace {

void paste(Desk& desk, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    desk.press(Qt::Key_V, Qt::ControlModifier);
}

void writeComment(Desk& desk, const QString& text) {
    desk.action("comment").trigger();
    desk.find<QPlainTextEdit>("commentText").setPlainText(text);
    desk.activate();
}

class NotesTest : public QObject {
    Q_OBJECT

private slots:
    void aVariationAndItsCommentOutlastARestart() {
        Desk desk{Rules::classic()};
        desk.click("b2 a1 back b1");
        writeComment(desk, "<b>An edge</b> loses");
        desk.click("backToGame c3");
        desk.restart();
        desk.click("back");
        auto& tree = desk.find<QTreeView>("moveTree");
        const QModelIndex variation = tree.model()->index(0, 0, tree.model()->index(1, 0));
        QVERIFY(variation.data().toString().startsWith("or 2. b1"));
        tree.setCurrentIndex(variation);
        QCOMPARE(desk.rows(), ".../.X./.O.");
        QCOMPARE(desk.find<QPlainTextEdit>("commentText").toPlainText(), "<b>An edge</b> loses");

        desk.click("deleteVariation");
        QCOMPARE(desk.window().presenter().study().record().tree.nodes().size(), 3U);
        desk.takeOffer("notice");
        QCOMPARE(desk.find<QPlainTextEdit>("commentText").toPlainText(), "<b>An edge</b> loses");
        QCOMPARE(desk.window().presenter().study().record().tree.nodes().size(), 4U);
    }

    void theCoachHelpsWithThePositionShownWhileHintsAreAllowed() {
        Desk desk{Rules::classic(), meAndGuest};
        QVERIFY(desk.send(guest, command::Join{"Bea"}));
        desk.click("a3");
        QVERIFY(desk.send(guest, command::Play{"a2"}));
        desk.click("back b2 b3 hint");
        QVERIFY(desk.searchesEnd());
        desk.click("hint");
        QTRY_VERIFY_WITH_TIMEOUT(desk.text("advice").startsWith("c3 blocks"), patience);
        QCOMPARE(desk.state().hintsShown(Mark::X), 1);
        desk.click("backToGame menu:reset yes");
        desk.action("allowHints").trigger();
        desk.click("a3");
        QVERIFY(desk.send(guest, command::Play{"a2"}));
        desk.click("back");
        QVERIFY(!desk.board().scene().notes.advice);
        QVERIFY(!desk.action("hint").isEnabled());
        QVERIFY(!desk.action("review").isEnabled());
        paste(desk, "a3 a2");
        QVERIFY(!desk.action("hint").isEnabled());
    }

    void showMePlaysTheLineAndAnswersWhatIf() {
        Desk desk{Rules::classic()};
        desk.click("b2 b3 a3 c1 hint");
        QVERIFY(desk.searchesEnd());
        desk.click("hint");
        QTRY_VERIFY_WITH_TIMEOUT(desk.shows("showMe"), patience);
        desk.click("showMe");
        QCOMPARE(desk.board().scene().notes.ghosts, 1U);
        desk.click("b1");
        QTRY_VERIFY_WITH_TIMEOUT(desk.text("advice").endsWith("X wins!"), patience);
        desk.click("undo undo showMe");
        QTRY_COMPARE_WITH_TIMEOUT(desk.board().scene().notes.ghosts, 2U, patience);
        desk.click("stopShowing");
        QCOMPARE(desk.rows(), "XO./.X./..O");
        QCOMPARE(desk.window().presenter().study().record().tree.nodes().size(), 4U);
    }

    void theStripGoesToTheMoveThatIsClicked() {
        Desk desk{Rules::classic()};
        desk.click("b2 b3 a3 c1");
        desk.action("review").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(desk.shows("strip"), patience);
        desk.click("tellMe");
        QVERIFY(desk.text("standing").startsWith("X wins, with best play."));
        QTest::mouseClick(&desk.find<QWidget>("bars"), Qt::LeftButton, {}, {35, 20});
        QCOMPARE(desk.text("status"), "Move 1 of 4");
        QVERIFY(desk.text("standing").startsWith("A draw, with best play."));
    }

    void aStudyOfTheEmptyBoardSaysWhoWins() {
        Desk desk{Rules::four()};
        desk.action("study").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(desk.shows("advice"), patience);
        QCOMPARE(desk.text("advice"), "With best play, whoever starts wins under these rules.");
    }

    void aPositionIsSetUpAndThenStudiedOrPlayed() {
        Desk desk{Rules::classic()};
        const auto setUp = [&](const QString& answer) {
            desk.action("setUp").trigger();
            auto& dialog = desk.find<QDialog>();
            for (const char* cell : {"a3", "a2", "b3", "b2", "c3"}) {
                QTest::mouseClick(dialog.findChild<QWidget*>(cell), Qt::LeftButton);
            }
            QVERIFY(desk.text("problem").contains("finished line"));
            desk.click(answer);
            desk.activate();
        };
        setUp("accept");
        QCOMPARE(desk.rows(), "XX./OO./...");
        QVERIFY(desk.state().game() == Game{});
        desk.click("backToGame");
        setUp("playIt accept");
        desk.click("c3");
        QCOMPARE(desk.text("status"), "X wins!");
        QCOMPARE(desk.state().game().setup().size(), 4U);
    }

    void aPastedGameIsStudiedAndLeavesTheTable() {
        Desk desk{Rules::classic()};
        desk.click("b2");
        paste(desk, "1. h8 i9 2. j10 g7");
        QCOMPARE(desk.text("status"), "Move 4 of 4");
        paste(desk, "1 2 3");
        QVERIFY(desk.question().contains("more than one game"));
        desk.click("otherwise");
        desk.activate();
        QCOMPARE(desk.board().scene().game, played("1 2 3", Rules::four()));
        QCOMPARE(desk.state().game(), played("b2"));
    }

    void whatIsCopiedPastesAsTheSamePosition() {
        Desk desk{Rules::party(), Lineup(3, Player::human())};
        desk.click("a1 b1");
        desk.action("copyMoves").trigger();
        QCOMPARE(QGuiApplication::clipboard()->text(), "a1 b1");
        desk.action("copyLink").trigger();
        QVERIFY(
            QGuiApplication::clipboard()->text().endsWith("study.html?preset=party&moves=a1,b1"));
        desk.action("paste").trigger();
        QCOMPARE(desk.board().scene().game, played("1 2", Rules::party()));
        QVERIFY(desk.shows("backToGame"));
        desk.action("copyPicture").trigger();
        QVERIFY(QGuiApplication::clipboard()->image().allGray());
    }

    void notesOnAFileAreKeptInGames() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("game.sgf"), "(;B[hh](;W[ii])(;W[ih]))");
        Desk desk;
        desk.window().files().open(folder.filePath("game.sgf"));
        writeComment(desk, "mine");
        desk.restart();
        desk.action("games").trigger();
        desk.click("openGame");
        QCOMPARE(desk.find<QPlainTextEdit>("commentText").toPlainText(), "mine");
        QCOMPARE(desk.window().presenter().study().record().tree.nodes().size(), 3U);
    }
};

const bool notesAdded = addSuite<NotesTest>("notes");

} // namespace

#include "notes_test.moc"
