#include "desktop/desk.h"
#include "support/suites.h"
#include "wording/wording.h"

#include <QAbstractButton>
#include <QDialog>

using namespace gato;
using namespace gato::test;

namespace {

class SpanishTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCOMPARE(Wording::system().language(), "es"); }

    void theWindowAndTheCoachSpeakSpanish() {
        Desk desk{Rules::classic()};
        QCOMPARE(desk.window().windowTitle(), "Clásico — Gato");
        QCOMPARE(desk.find<QAbstractButton>("undo").text(), "Deshacer");
        desk.click("a1 b2 b1 hint");
        QVERIFY(desk.searchesEnd());
        desk.click("hint");
        QTRY_VERIFY_WITH_TIMEOUT(desk.text("advice").startsWith("c1 bloquea"), patience);
        QCOMPARE(desk.find<QWidget>("chipX").accessibleName(), "X: Jugador X, 0 victorias");
        desk.click("newGame");
        QCOMPARE(desk.find<QDialog>().windowTitle(), "Nueva partida");
    }
};

const bool spanishAdded = addSuite<SpanishTest>("spanish");

} // namespace

#include "spanish_test.moc"
