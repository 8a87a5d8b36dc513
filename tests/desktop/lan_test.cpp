#include "desktop/api_client.h"
#include "desktop/desk.h"
#include "desktop/sharing/qr_code.h"
#include "support/suites.h"

#include <QComboBox>
#include <QMessageBox>
#include <QProcess>

using namespace gato;
using namespace gato::test;

namespace {

QString scanned(Desk& desk) {
    const QTemporaryDir folder;
    desk.find<desktop::QrCode>().grab().save(folder.filePath("code.png"));
    QProcess scanner;
    scanner.start("zbarimg", {"--quiet", "--raw", "--nodbus", folder.filePath("code.png")});
    scanner.waitForFinished();
    return QString::fromUtf8(scanner.readAllStandardOutput()).trimmed();
}

/// Runs in the network that in_private_network makes.
class LanTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QVERIFY2(qEnvironmentVariableIsSet("GATO_PRIVATE_NETWORK"),
                 "It listens on every interface: run it through in_private_network.");
    }

    void theQrCodeHoldsTheLanAddressAndNotDockersOrTheVpns() {
        Desk desk{QString{}, {.host = QHostAddress::Any, .port = desktop::usualPort}};
        desk.click("share accept");
        QCOMPARE(scanned(desk), "http://192.168.1.20:8377/");
        QCOMPARE(callTable(scanned(desk))["id"].toString(), "desktop");
        QVERIFY(!desk.shows("shareTrouble"));

        auto& addresses = desk.find<QComboBox>("addresses");
        QCOMPARE(addresses.count(), 3);
        addresses.setCurrentText("wg0 (10.8.0.2)");
        QCOMPARE(scanned(desk), "http://10.8.0.2:8377/");
    }

    void anAddressThatIsNotThisMachinesIsReported() {
        Desk desk{QString{}, {.host = QHostAddress{"192.168.1.99"}}};
        desk.click("share accept");
        QVERIFY(!desk.window().sharing().isOn());
        QVERIFY(desk.find<QMessageBox>().text().contains("192.168.1.99"));
    }
};

const bool lanAdded = addSuite<LanTest>("lan");

} // namespace

#include "lan_test.moc"
