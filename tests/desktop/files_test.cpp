#include "desktop/desk.h"
#include "support/files.h"
#include "support/games.h"
#include "support/suites.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>

using namespace gato;
using namespace gato::test;

namespace {

void typeFileName(Desk& desk, const QString& path) {
    auto& name = desk.find<QLineEdit>("fileNameEdit");
    name.setText(path);
    QTest::keyClick(&name, Qt::Key_Return);
}

void chooseFile(Desk& desk, const QString& action, const QString& path) {
    desk.action(action).trigger();
    typeFileName(desk, path);
}

bool drop(Desk& desk, const QUrl& url) {
    QMimeData data;
    data.setUrls({url});
    const auto actions = Qt::CopyAction | Qt::MoveAction;
    QDragEnterEvent enter{QPoint{}, actions, &data, Qt::LeftButton, Qt::ShiftModifier};
    QCoreApplication::sendEvent(&desk.window(), &enter);
    QDropEvent release{{}, actions, &data, Qt::LeftButton, Qt::ShiftModifier};
    QCoreApplication::sendEvent(&desk.window(), &release);
    return enter.isAccepted() && release.dropAction() == Qt::CopyAction;
}

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void aSavedGameOpensInAnotherWindowWithItsNames() {
        Desk first{Rules::four(), {Player::human("Ana"), Player::human("Iñaki")}};
        first.click("d1 d1 e1");
        chooseFile(first, "save", folder_.filePath("añejo"));
        QCOMPARE(first.text("notice"), "Saved as añejo.gato.");

        Desk second;
        chooseFile(second, "open", folder_.filePath("añejo.gato"));
        QCOMPARE(second.rows(), first.rows());
        QCOMPARE(second.text("status"), "Iñaki (Yellow) to move");
    }

    void psqIsOfferedOnlyWhereTheRulesFit() {
        Desk classic;
        classic.action("save").trigger();
        QVERIFY(classic.find<QFileDialog>().nameFilters().filter("psq").isEmpty());

        Desk gomoku{Rules::gomoku()};
        gomoku.click("h8");
        chooseFile(gomoku, "save", folder_.filePath("one.psq"));
        QVERIFY(contentsOf(folder_.filePath("one.psq")).startsWith("Piskvorky 15x15"));
    }

    void theComputerDoesNotMoveInAGameJustOpened() {
        const QString path = folder_.filePath("half.gato");
        QVERIFY(writeGameFile(path, Record::readyMade(played("b2"))));
        Desk desk;
        QVERIFY(drop(desk, QUrl::fromLocalFile(path)));
        QCOMPARE(desk.rows(), ".../.X./...");
        QCOMPARE(desk.text("status"), "Your turn (O)");
    }

    void aFinishedGameOpensInAStudyAsOneBetweenItsOwnPlayers() {
        const QString path = folder_.filePath("won.psq");
        QVERIFY(writeGameFile(
            path, Record::readyMade(played("a1 a2 b1 b2 c1 c2 d1 d2 e1", Rules::gomoku()))));
        Desk desk;
        const TableState before = desk.state();
        QVERIFY(drop(desk, QUrl::fromLocalFile(path)));
        QCOMPARE(desk.text("detail"), "Black played e1.");
        QCOMPARE(desk.text("playedO"), "White");
        QCOMPARE(desk.text("recordResult"), "Winner: Black · 9 moves");
        QVERIFY(!desk.shows("chipO"));
        QCOMPARE(desk.state(), before);
    }

    void aKeptGameIsSavedAndOpenedAgainFromTheRecentFiles() {
        Desk desk;
        desk.playOut(played("5 1"), {Player::human("Ana"), Player::human("Leo")});
        desk.playOut(Game{Rules::four()}, desk.state().lineup());
        QVERIFY(!desk.window().findChild<QMenu*>("openRecent")->isEnabled());
        desk.action("games").trigger();
        desk.click("saveGame");
        typeFileName(desk, folder_.filePath("R&D.gato"));

        desk.restart();
        auto& recent = *desk.window().findChild<QMenu*>("openRecent");
        recent.popup({});
        QVERIFY(recent.actions().front()->text().startsWith("R&&D.gato"));
        recent.actions().front()->trigger();
        QCOMPARE(desk.rows(), "O../.X./...");
        QCOMPARE(desk.text("detail"), "Leo (O) played a3.");
    }

    void aNameOfEndlessAccentsIsRefused() {
        const QString path = folder_.filePath("accents.gato");
        QVERIFY(writeGameFile(
            path,
            Record::readyMade(played("5"), {"a" + QString{"\u0301\u0316"}.repeated(16'000)})));
        Desk desk;
        chooseFile(desk, "open", path);
        QVERIFY(desk.find<QMessageBox>().text().contains("A name is too long"));
    }

    void aLinkIsNotAcceptedAsADrop() {
        Desk desk;
        QVERIFY(!drop(desk, QUrl{"https://example.org/game.gato"}));
    }

    void aRecordWithABadMoveOpensUpToItWithAWarning() {
        const QString path = folder_.filePath("FAULT.PSQ");
        writeFile(path, "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,0\r\n8,8,0\r\n");
        Desk desk;
        QVERIFY(drop(desk, QUrl::fromLocalFile(path)));
        QCOMPARE(names(desk.state().game().moves()), "h8 i7");
        QVERIFY2(desk.text("notice").contains("line 4"), qPrintable(desk.text("notice")));
    }

    void aBadFileIsNamedAndTheGameStays() {
        const QString path = folder_.filePath("bad.gato");
        writeFile(path, "{\n\"format\": 1,\n!");
        Desk desk{Rules::classic()};
        desk.click("b2");
        const TableState before = desk.state();
        chooseFile(desk, "open", path);
        const auto& message = desk.find<QMessageBox>();
        QVERIFY2(message.text().contains("bad.gato, line 3"), qPrintable(message.text()));
        QCOMPARE(message.textFormat(), Qt::PlainText);
        QCOMPARE(desk.state(), before);
    }

    void aFailedSaveIsReported() {
        Desk desk;
        chooseFile(desk, "save", folder_.filePath("classic.psq"));
        QVERIFY(desk.find<QMessageBox>().text().contains("classic.psq"));
        QVERIFY(!QFile::exists(folder_.filePath("classic.psq")));
    }

    void theSystemCanSendAFile() {
        const QString path = folder_.filePath("sent.gato");
        QVERIFY(writeGameFile(path, Record::readyMade(played("a1 c3"))));
        Desk desk;
        QFileOpenEvent event{path};
        QCoreApplication::sendEvent(&desk.window(), &event);
        QCOMPARE(desk.rows(), "..O/.../X..");
    }

private:
    QTemporaryDir folder_;
};

const bool filesAdded = addSuite<FilesTest>("files");

} // namespace

#include "files_test.moc"
