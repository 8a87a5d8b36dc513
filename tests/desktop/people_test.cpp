#include "desktop/desk.h"
#include "desktop/games/games_page.h"
#include "desktop/puzzles/puzzle_dialog.h"
#include "support/files.h"
#include "support/games.h"
#include "support/old_databases.h"
#include "support/suites.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListView>
#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

void addPerson(Desk& desk, const QString& name, const QString& picture) {
    desk.action("whoIsPlaying").trigger();
    desk.click("newPerson");
    desk.find<QLineEdit>("personsName").setText(name);
    desk.click(picture + " accept");
}

int gamesShown(Desk& desk) {
    desk.action("games").trigger();
    const int count =
        desk.shows("gameList") ? desk.find<QListView>("gameList").model()->rowCount() : 0;
    desk.find<QDialog>().reject();
    return count;
}

/// Does `deed` for the last person in the list under the pictures.
void doForLastPerson(Desk& desk, const QString& deed) {
    desk.action("whoIsPlaying").trigger();
    auto& whom = desk.find<QComboBox>("whom");
    whom.setCurrentIndex(whom.count() - 1);
    desk.find<QDialog>().findChild<QAction*>(deed)->trigger();
}

class PeopleTest : public QObject {
    Q_OBJECT

private slots:
    void aSecondPersonGetsTheSeatAndGamesOfTheirOwn() {
        Desk desk;
        QVERIFY(!desk.shows("whoIsPlaying"));
        desk.click("b2");
        addPerson(desk, "Leo", "fish");
        QCOMPARE(desk.state().player(Mark::X).name, "Leo");
        QCOMPARE(desk.state().player(Mark::X).picture, Picture::Fish);
        QCOMPARE(desk.rows(), ".../.../...");
        QCOMPARE(gamesShown(desk), 0);

        desk.restart();
        desk.click("whoIsPlaying");
        desk.find<QAbstractButton>("person ").click();
        QCOMPARE(desk.state().player(Mark::X).name, "");
        QCOMPARE(gamesShown(desk), 1);
    }

    void twoChildrenHaveTheirOwnProgressAtPuzzles() {
        Desk desk;
        addPerson(desk, "Leo", "fish");
        desk.action("puzzles").trigger();
        const auto& dialog = desk.find<desktop::PuzzleDialog>();
        QTRY_VERIFY_WITH_TIMEOUT(dialog.run().isOpen(), patience);
        const QString solution = codeOf(dialog.run().attempt->puzzle.solutions.front());
        dialog.findChild<QAbstractButton*>(solution)->click();
        QTRY_COMPARE_WITH_TIMEOUT(dialog.run().progress.solved(), 1, patience);

        auto& person = desk.find<QComboBox>("person");
        QTest::keyClick(&person, Qt::Key_Down);
        QCOMPARE(dialog.run().progress.solved(), 0);
        QTest::keyClick(&person, Qt::Key_Up);
        QCOMPARE(dialog.run().progress.solved(), 1);
    }

    void aPastedGameIsKeptFromItsFirstNote() {
        Desk desk;
        QGuiApplication::clipboard()->setText("h8 i9 j10");
        desk.action("paste").trigger();
        QCOMPARE(gamesShown(desk), 0);
        QVERIFY(desk.window().presenter().act(study::Comment{"Why here?"}));
        desk.click("a1");
        desk.restart();
        QCOMPARE(gamesShown(desk), 1);

        desk.action("games").trigger();
        desk.click("openGame");
        const Study& study = desk.window().presenter().study();
        QCOMPARE(names(study.position().moves()), "h8 i9 j10 a1");
        QCOMPARE(study.allWriting(), "j10: Why here?");
    }

    void notesOnTheTablesGameAreThoseOfWhoeverIsPlaying() {
        Desk desk{Rules::classic(), {Player::human("Ana"), Player::human("Leo")}};
        desk.click("b2");
        desktop::Presenter& presenter = desk.window().presenter();
        presenter.beginStudy();
        QVERIFY(presenter.act(study::Comment{"My plan"}));
        for (const auto& [name, comment] : {std::pair{"Leo", ""}, {"Ana", "My plan"}}) {
            desk.action("whoIsPlaying").trigger();
            desk.find<QAbstractButton>(QString{"person "} + name).click();
            QCOMPARE(presenter.study().comment(), comment);
        }
    }

    void theOwnerReadmitsLinksAndErasesAGuest() {
        Desk desk{QString{}, {.host = QHostAddress::LocalHost, .port = 0}};
        QVERIFY(desk.send(Sender::owner(), command::NewGame{Game{}, meAndGuest}));
        desk.window().sharing().start();
        QVERIFY(desk.send(guest, command::Join{"Ana"}));
        QVERIFY(desk.send(Sender::owner(), command::Free{Mark::O}));
        desk.click("readmit");
        QVERIFY(!desk.state().wasUnseated(guest));
        QVERIFY(desk.send(guest, command::Join{}));

        doForLastPerson(desk, "continue");
        QVERIFY(desk.find<QLineEdit>("handoverLink").text().contains("/continue.html?code="));
        desk.find<QDialog>().findChild<QDialog*>()->reject();
        desk.find<QDialog>().findChild<QAction*>("erase")->trigger();
        desk.click("yes yes");
        QVERIFY(desk.state().player(Mark::O).isOpen());
        QVERIFY(
            desk.window().presenter().store().archive().deviceOf(guest.key).value().people.empty());
    }

    void anOldFileThatCannotBeReadIsNamedAndTriedAgain() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("window-2.sqlite"), QByteArray(5000, 'x'));
        Desk desk{folder.path()};
        QVERIFY(desk.text("trouble").contains("window-2.sqlite"));
        copyOldDatabase(2, "window.sqlite", folder.filePath("window-2.sqlite"));
        desk.restart();
        QVERIFY(!desk.shows("trouble"));
        QVERIFY(gamesShown(desk) > 0);
    }

    void eachWindowShowsWhoeverPlaysInIt() {
        const QTemporaryDir folder;
        Desk first{folder.path()};
        addPerson(first, "Marta", "fish");
        Desk second{folder.path()};
        addPerson(second, "Leo", "car");
        QCoreApplication::processEvents();
        QCOMPARE(first.window().presenter().device().playing().name, "Marta");
        QCOMPARE(second.window().presenter().device().playing().name, "Leo");
        first.restart();
        QCOMPARE(first.window().presenter().device().playing().name, "Marta");
    }

    void aStudyClosesWithItsWriterAndOpensForOthersWithoutNotes() {
        Desk desk;
        addPerson(desk, "Marta", "fish");
        QGuiApplication::clipboard()->setText("h8 i9 j10");
        desk.action("paste").trigger();
        desktop::Presenter& presenter = desk.window().presenter();
        QVERIFY(presenter.act(study::Comment{"Mine"}));
        addPerson(desk, "Leo", "car");
        QVERIFY(!presenter.isStudying());

        desk.action("games").trigger();
        desk.find<desktop::GamesPage>().showGamesOf({});
        desk.click("openGame");
        QCOMPARE(names(presenter.study().position().moves()), "h8 i9 j10");
        QCOMPARE(presenter.study().allWriting(), "");
    }
};

const bool peopleAdded = addSuite<PeopleTest>("people");

} // namespace

#include "people_test.moc"
