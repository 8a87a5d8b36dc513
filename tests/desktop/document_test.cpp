#include "desk.h"
#include "support/files.h"
#include "support/suites.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

QString fileWith(const QTemporaryDir& folder, const QByteArray& bytes) {
    const QString path = folder.filePath("study.sgf");
    writeWholeFile(path, bytes).value();
    return path;
}

bool asksWhere(Desk& desk) {
    desk.action("save").trigger();
    auto* dialog = desk.window().findChild<QFileDialog*>();
    return dialog != nullptr && dialog->close();
}

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void aStudyIsMarkedUpAndSavedToItsFile() {
        const QTemporaryDir folder;
        const QString path = fileWith(folder, "(;GM[4]XY[kept];B[hh](;W[ii])(;W[ih]))");
        Desk desk;
        desk.window().files().open(path);
        QVERIFY(desk.window().windowTitle().startsWith("study.sgf") &&
                !desk.window().isWindowModified());
        desk.click("back i8");
        desk.action("mainLine").trigger();
        desk.action("praise!").trigger();
        desk.action("markuplabel").trigger();
        desk.click("a1 b1 a1 stopMarking");
        QCOMPARE(desk.board().scene().notes.markup, (std::map<Cell, QString>{{{1, 0}, "B"}}));
        desk.action("describe").trigger();
        desk.find<QLineEdit>("nameO").setText("Bea");
        desk.find<QComboBox>("result").setCurrentText("White won");
        desk.click("accept");
        QVERIFY(desk.window().isWindowModified());

        QVERIFY(!asksWhere(desk) && !desk.window().isWindowModified());
        for (const char* part : {"PW[Bea]", "RE[W+]", "XY[kept]", "B[hh]\n(;W[ih]LB[bo:B]TE[1])"}) {
            QVERIFY2(contentsOf(path).contains(part), contentsOf(path).constData());
        }
    }

    void aNoticeAboutAFileGoesWithIt() {
        const QTemporaryDir folder;
        Desk desk;
        desk.window().files().open(fileWith(folder, "(;GM[4]C[a];B[hh];W[hh])"));
        QVERIFY(desk.shows("notice"));
        desk.window().files().open(fileWith(folder, "(;GM[4]C[a];B[hh])"));
        QVERIFY(!desk.shows("notice"));
        desk.action("describe").trigger();
        QCOMPARE(desk.find<QDialog>().focusWidget(), &desk.find<QLineEdit>("nameX"));
    }

    void saveAsksWhereIfTheFileWouldLoseSomething() {
        const QTemporaryDir folder;
        Desk unclean;
        unclean.window().files().open(fileWith(folder, "(;GM[4]C[a];B[hh];W[hh])"));
        QVERIFY(asksWhere(unclean));
        Desk outdated;
        outdated.window().files().open(fileWith(folder, "(;GM[4]C[a];B[hh])"));
        fileWith(folder, "(;GM[4]C[changed meanwhile];B[hh])");
        QVERIFY(asksWhere(outdated));
    }

    void aCollectionIsAddedOnceAndExportedAsOneFile() {
        const QTemporaryDir folder;
        QByteArray games = "(;SZ[99])";
        for (int game = 0; game < 70; ++game) {
            games += "(;GM[4]RE[B+R]EV[" + QByteArray::number(game) + "];B[hh])";
        }
        const QString path = fileWith(folder, games);
        Desk desk;
        for (const QString report :
             {"Added to Games: 70 of 71.", "Added to Games: 0 of 71. There already: 70."}) {
            desk.window().files().open(path);
            desk.click("addAll");
            QTRY_COMPARE_WITH_TIMEOUT(desk.text("collectionReport"),
                                      report + " Not readable: 1, the first of them number 1.",
                                      patience);
            desk.find<QDialog>().reject();
        }
        desk.action("games").trigger();
        desk.find<QListView>("gameList").selectAll();
        desk.click("saveGame");
        emit desk.find<QFileDialog>().fileSelected(folder.filePath("all.sgf"));
        const GameCollection exported = GameCollection::in(folder.filePath("all.sgf")).value();
        QCOMPARE(exported.size(), 70);
        QCOMPARE(exported.game(69)->record.tree.propertiesOf(MoveTree::root)["EV"],
                 QStringList{"69"});
    }
};

const bool documentAdded = addSuite<DocumentTest>("document");

} // namespace

#include "document_test.moc"
