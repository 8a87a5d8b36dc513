#include "desktop/desk.h"
#include "support/games.h"
#include "support/old_databases.h"
#include "support/outsider.h"
#include "support/suites.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QSignalSpy>
#include <QTabBar>
#include <QTreeWidget>

using namespace gato;
using namespace gato::test;

namespace {

const Lineup againstEasy = againstComputer(2, Level::Easy);
const Game xWins = played("1 4 2 5 3");

void openGames(Desk& desk, const QString& whose = "Everyone") {
    desk.action("games").trigger();
    if (desk.shows("person")) {
        desk.find<QComboBox>("person").setCurrentText(whose);
    }
}

/// What a screen reader hears of each game, less its date.
QStringList listed(Desk& desk) {
    QStringList rows;
    const QAbstractItemModel* model =
        desk.shows("gameList") ? desk.find<QListView>("gameList").model() : nullptr;
    for (int row = 0; model && row < model->rowCount(); ++row) {
        rows += model->index(row, 0).data(Qt::AccessibleTextRole).toString().section(". ", 0, -2);
    }
    return rows;
}

void choose(Desk& desk, int row) {
    auto& list = desk.find<QListView>("gameList");
    list.setCurrentIndex(list.model()->index(row, 0));
}

QStringList results(Desk& desk) {
    desk.find<QTabBar>("gamesTabs").setCurrentIndex(1);
    QStringList rows;
    for (QTreeWidgetItemIterator item{&desk.find<QTreeWidget>("results")}; *item; ++item) {
        QStringList cells;
        for (int column = 0; column < (*item)->columnCount(); ++column) {
            cells += (*item)->text(column);
        }
        rows += cells.join(u' ');
    }
    return rows;
}

class GamesTest : public QObject {
    Q_OBJECT

private slots:
    void atFirstItSaysWhatItIsFor() {
        Desk desk;
        openGames(desk);
        QVERIFY(desk.text("noGames").startsWith("Every game that you play is kept"));
        QVERIFY(!desk.find<QWidget>("openGame").isEnabled());
    }

    void gamesAreListedNewestFirstAndFiltered() {
        Desk desk;
        desk.playOut(xWins, againstEasy);
        desk.playOut(played("4 4", Rules::four()), {Player::human("Ana"), Player::human("Leo")});
        desk.playOut(played("5 1"), againstComputer(2, Level::Hard));
        desk.restart();
        openGames(desk);
        const QStringList all{"Classic. Sun (X) · Computer (hard) (O). Unfinished · 2 moves",
                              "Four in a row. Ana (Red) · Leo (Yellow). Unfinished · 2 moves",
                              "Classic. Sun (X) · Computer (easy) (O). Winner: Sun · 5 moves"};
        QCOMPARE(listed(desk), all);
        desk.find<QComboBox>("rulesFilter").setCurrentText("Classic");
        QCOMPARE(listed(desk), (QStringList{all[0], all[2]}));
        desk.find<QComboBox>("opponentFilter").setCurrentText("Computer (easy)");
        QCOMPARE(listed(desk), QStringList{all[2]});
        desk.find<QComboBox>("opponentFilter").setCurrentText("Leo");
        QCOMPARE(desk.text("noGames"), "No game fits both choices.");
    }

    void aLongListIsReadAsItIsScrolled() {
        Desk desk;
        for (int game = 0; game < 70; ++game) {
            desk.playOut(played("5"), twoPeople);
        }
        openGames(desk);
        QCOMPARE(listed(desk).size(), 30);
        auto& list = desk.find<QListView>("gameList");
        QTRY_COMPARE((list.scrollToBottom(), list.model()->rowCount()), 70);
    }

    void aFinishedGameOpensInAStudyAndAnUnfinishedOneIsResumed() {
        Desk desk;
        desk.playOut(played("h8 h9", Rules::gomoku()), twoPeople);
        desk.playOut(xWins, {Player::human("Ana"), Player::computer(Level::Easy)});
        desk.playOut(Game{Rules::four()}, twoPeople);
        const TableState before = desk.state();
        openGames(desk);
        desk.click("openGame back");
        QCOMPARE(desk.rows(), "XX./OO./...");
        QCOMPARE(desk.text("detail"), "The computer (O) played b2.");
        QCOMPARE(desk.text("playedX"), "Ana");
        QVERIFY(!desk.shows("chipX"));
        QCOMPARE(desk.state(), before);

        openGames(desk);
        choose(desk, 1);
        desk.click("openGame i9");
        QCOMPARE(names(desk.state().game().moves()), "h8 h9 i9");
    }

    void playAgainBringsBackThePlayersAndTheirScore() {
        Desk desk;
        desk.playOut(xWins, {Player::human("Ana"), Player::human("Leo")});
        desk.playOut(Game{Rules::four()}, againstEasy);
        openGames(desk);
        desk.click("playGameAgain");
        QCOMPARE(desk.text("status"), "Leo (O) to move");
        QCOMPARE(desk.find<QWidget>("chipX").accessibleName(), "X: Ana, 1 win");
    }

    void deletingIsAskedFirst() {
        Desk desk;
        for (const char* moves : {"1", "1 2", "1 4 2 5 3"}) {
            desk.playOut(played(moves), twoPeople);
        }
        openGames(desk);
        choose(desk, 1);
        desk.click("deleteGame no");
        QCOMPARE(listed(desk).size(), 3);
        desk.click("deleteGame yes");
        QCOMPARE(listed(desk).filter("2 moves").size(), 0);
        QCOMPARE(listed(desk).size(), 2);
        desk.click("deleteAllGames yes");
        desk.restart();
        openGames(desk);
        QVERIFY(listed(desk).isEmpty());
        QCOMPARE(desk.state().score.of(Mark::X), 1);
    }

    void eachInTheFamilyHasTheirOwnResults() {
        Desk desk;
        desk.playOut(xWins, {Player::human("Ana"), Player::computer(Level::Easy)});
        desk.chooseFromChip("chipX", "newPerson");
        QTest::keyClicks(&desk.find<QLineEdit>(), "Leo");
        QTest::keyClick(&desk.find<QLineEdit>(), Qt::Key_Return);
        QCOMPARE(desk.find<QWidget>("chipX").accessibleName(), "X: Leo, 0 wins");
        QCOMPARE(desk.text("status"), "Ana (X) wins!");
        desk.playOut(played("1 4 2 5"), desk.state().lineup());
        desk.click("hint c3");

        desk.chooseFromChip("chipX", "person Ana");
        QCOMPARE(desk.find<QWidget>("chipX").accessibleName(), "X: Ana, 1 win");
        QVERIFY(desk.send(Sender::owner(), command::Rename{Mark::X, "Anita"}));
        openGames(desk);
        QCOMPARE(results(desk),
                 (QStringList{"Anita", "Classic easy 1 0 0 0", "Leo", "Classic easy 0 1 0 0"}));
        desk.find<QComboBox>("person").setCurrentIndex(
            desk.find<QComboBox>("person").findText("Leo", Qt::MatchContains));
        QCOMPARE(results(desk), (QStringList{"Leo", "Classic easy 0 1 0 0"}));
    }

    void anotherWindowsGamesAreListedResumedAndDeleted() {
        const QTemporaryDir folder;
        Desk first{folder.path()};
        first.playOut(xWins, againstEasy);
        Desk second{folder.path()};
        second.playOut(xWins, againstEasy);
        second.playOut(played("4 4", Rules::four()), {Player::human("Ana"), Player::human()});
        second.playOut(played("5"), twoPeople);
        openGames(first);
        QCOMPARE(listed(first).size(), 4);

        // The one on another board stays there.
        QSignalSpy wanted{&first.window(), &desktop::MainWindow::wantsWindow};
        first.click("openGame");
        QCOMPARE(wanted.value(0).value(0), second.window().presenter().live()->table.id());

        openGames(first);
        choose(first, 1);
        first.click("openGame e1");
        QCOMPARE(first.text("detail"), "Ana (Red) played e1.");
        QVERIFY(!second.window().presenter().live()->table.lastUnfinished());
        openGames(first);
        QCOMPARE(listed(first).size(), 4);
        first.click("deleteAllGames yes");
        QVERIFY(listed(first).isEmpty());
    }

    void theReleasedVersionsGameAndItsShelvedOneAreListed_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("this window's") << "window.sqlite";
        QTest::newRow("another window's") << "window-2.sqlite";
    }
    void theReleasedVersionsGameAndItsShelvedOneAreListed() {
        QFETCH(QString, file);
        const QTemporaryDir folder;
        copyOldDatabase(1, "server.sqlite", folder.filePath(file));
        QVERIFY(Outsider{folder.filePath(file)}.run(
            "UPDATE tables SET id = 'desktop' WHERE id = '" + tableWithShelvedGame + "'"));
        Desk desk{folder.path()};
        openGames(desk);
        QCOMPARE(listed(desk).size(), 2);
        QCOMPARE(listed(desk).back(), "Classic. Left (X) · Moon (O). Unfinished · 3 moves");
        choose(desk, 1);
        desk.click("openGame");
        QCOMPARE(desk.rows(), "O../.X./..X");
    }

    void aDamagedRecordIsNamed() {
        const QTemporaryDir folder;
        Desk desk{folder.path()};
        desk.playOut(xWins, twoPeople);
        QVERIFY(Outsider{folder.filePath("window.sqlite")}.run("UPDATE games SET record = '{'"));
        openGames(desk);
        QVERIFY(desk.text("gamesTrouble").contains("window.sqlite"));
    }
};

const bool gamesAdded = addSuite<GamesTest>("games");

} // namespace

#include "games_test.moc"
