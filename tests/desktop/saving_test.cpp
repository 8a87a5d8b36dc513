#include "desktop/desk.h"
#include "store/store.h"
#include "support/files.h"
#include "support/outsider.h"
#include "support/suites.h"

using namespace gato;
using namespace gato::test;

namespace {

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        store_ = folder_->filePath("window.sqlite");
    }

    void everythingComesBack() {
        Desk desk{Rules::classic(), {Player::human("Ana"), Player::human("Bea")}};
        desk.click("a3 a2 b3 b2 c3 rematch b2 menu:outcomes");
        desk.action("animations").trigger();
        desk.action("dark").trigger();
        desk.window().resize(700, 520);
        QTRY_VERIFY_WITH_TIMEOUT(!desk.board().scene().notes.outcomes.empty(), patience);
        const TableState before = desk.state();

        desk.restart();
        QCOMPARE(desk.state(), before);
        QCOMPARE(desk.rows(), ".../.O./...");
        QCOMPARE(desk.window().size(), QSize(700, 520));
        QVERIFY(desk.action("outcomes").isChecked());
        QVERIFY(!desk.action("animations").isChecked());
        QVERIFY(desktop::Theme::of(desk.window().palette()).dark);
    }

    void aSecondWindowTakesATableOfItsOwn() {
        Desk first{folder_->path()};
        first.click("newGame four accept");
        Desk second{folder_->path()};
        QCOMPARE(second.state().rules(), Rules::classic());
        second.click("newGame gomoku accept");
        QVERIFY(!second.shows("trouble"));

        first.restart();
        second.restart();
        QCOMPARE(first.state().rules(), Rules::four());
        QCOMPARE(second.state().rules(), Rules::gomoku());
    }

    void aDamagedStoreIsSetAsideWithAMessage() {
        const QByteArray damaged(5000, 'x');
        writeFile(store_, damaged);
        Desk desk{folder_->path()};
        QVERIFY(desk.text("trouble").contains("window.sqlite.damaged"));
        desk.click("b2");
        desk.restart();
        QCOMPARE(desk.state().game().at({1, 1}), Mark::X);
        QVERIFY(!desk.shows("trouble"));
        QCOMPARE(contentsOf(store_ + ".damaged"), damaged);
    }

    void aDamagedTableInASoundFileCostsNoGame() {
        Desk{folder_->path()}.click("b2");
        QVERIFY(Outsider{store_}.run("UPDATE tables SET state = '{'"));
        Desk desk{folder_->path()};
        QVERIFY(desk.text("trouble").contains("damaged"));
        desk.click("a1");
        desk.restart();
        QVERIFY(!desk.shows("trouble"));
        QCOMPARE(desk.state().game().at({0, 0}), Mark::X);
        Store& store = desk.window().presenter().store().archive();
        const auto games =
            store.games().list({desk.window().presenter().device().ids()}).value().games;
        QCOMPARE(games.size(), 2U);
        QCOMPARE(games.back().moves, QStringList{"b2"});
        QCOMPARE(store.setting(QString{"unreadable desktop %1"}.arg(games.front().id)), "{");
    }

    void aNewerStoreIsLeftAlone() {
        Desk{folder_->path()}.click("b2");
        QVERIFY(Outsider{store_}.run("PRAGMA user_version = 99"));
        const QByteArray before = contentsOf(store_);
        {
            Desk desk{folder_->path()};
            QVERIFY(desk.text("trouble").contains("newer"));
            desk.click("a1");
            QCOMPARE(desk.state().game().at({0, 0}), Mark::X);
        }
        QCOMPARE(contentsOf(store_), before);
    }

    void aFolderThatCannotBeMadeStillGivesAGame() {
        writeFile(store_, "a file");
        Desk desk{store_ + "/data"};
        QVERIFY(desk.text("trouble").contains("will not be saved"));
        desk.click("a1");
        QCOMPARE(desk.state().game().at({0, 0}), Mark::X);
    }

    void aMoveThatCannotBeSavedIsRefusedUntilThePlayerWaivesSaving() {
        Desk desk{folder_->path()};
        Outsider outsider{store_};
        QVERIFY(outsider.run("BEGIN IMMEDIATE"));
        desk.click("b2");
        QCOMPARE(desk.rows(), ".../.../...");
        QVERIFY(desk.text("trouble").contains("window.sqlite"));
        desk.takeOffer("trouble");
        desk.click("b2");
        QCOMPARE(desk.state().game().at({1, 1}), Mark::X);
    }

    void theMessageGoesWhenSavingWorksAgain() {
        Desk desk{folder_->path()};
        Outsider outsider{store_};
        QVERIFY(outsider.run("BEGIN IMMEDIATE"));
        desk.click("b2");
        QVERIFY(desk.shows("trouble"));
        QVERIFY(outsider.run("ROLLBACK"));
        desk.click("b2");
        QVERIFY(!desk.shows("trouble"));
    }

private:
    std::unique_ptr<QTemporaryDir> folder_;
    QString store_;
};

const bool savingAdded = addSuite<SavingTest>("saving");

} // namespace

#include "saving_test.moc"
