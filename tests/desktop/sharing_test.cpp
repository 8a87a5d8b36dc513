#include "desktop/api_client.h"
#include "desktop/desk.h"
#include "support/suites.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTcpServer>

using namespace gato;
using namespace gato::test;

namespace {

QUrl linkOf(Desk& desk) {
    return desk.find<QLineEdit>("link").text();
}

QString seatsOf(Desk& desk) {
    QStringList codes;
    for (const Player& player : desk.state().lineup()) {
        codes += codeOf(player);
    }
    return codes.join(u',');
}

QJsonObject move(const QUrl& link, const QString& token, const QString& cell) {
    return callTable(link, "/moves", QJsonObject{{"move", cell}}, token);
}

class SharingTest : public QObject {
    Q_OBJECT

private slots:
    void eachSideSeesTheOthersMoves() {
        Desk desk;
        desk.click("share accept");
        const QUrl link = linkOf(desk);
        QCOMPARE(desk.text("guestO"), "Waiting for a guest to join as O…");
        const QString token = join(link, "<i>Bea</i>");
        QCOMPARE(desk.text("guestO"), "<i>Bea</i> has joined as O.");

        desk.click("b2");
        QCOMPARE(callTable(link)["game"].toObject()["turn"].toString(), "O");
        move(link, token, "a1");
        QCOMPARE(desk.rows(), ".../.X./O..");
        QCOMPARE(desk.announced(), "<i>Bea</i> (O) played a1. Your turn (X)");
    }

    void whoPlays_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QString>("seats");
        QTest::addColumn<bool>("keepsGame");
        QTest::newRow("a guest") << "classic" << "meAndGuest" << "human,open" << true;
        QTest::newRow("two guests") << "classic" << "twoGuests" << "open,open" << true;
        QTest::newRow("three, classic")
            << "classic" << "meAndTwoGuests" << "human,open,open" << false;
        QTest::newRow("three, party") << "party" << "meAndTwoGuests" << "human,open,open" << true;
        QTest::newRow("two, party") << "party" << "meAndGuest" << "human,easy,open" << true;
        QTest::newRow("the computer") << "four" << "guestAndComputer" << "open,easy" << true;
    }

    void whoPlays() {
        QFETCH(QString, preset);
        QFETCH(QString, choice);
        QFETCH(QString, seats);
        QFETCH(bool, keepsGame);
        Desk desk;
        desk.click("newGame " + preset + " accept a1 share " + choice);
        QCOMPARE(desk.text("consequence").contains("goes on"), keepsGame);
        desk.click("accept");
        QCOMPARE(seatsOf(desk), seats);
        QCOMPARE(desk.state().game().at({0, 0}).has_value(), keepsGame);
    }

    void stoppingClosesThePort() {
        Desk desk;
        desk.click("share accept");
        const QUrl link = linkOf(desk);
        QCOMPARE(callTable(link)["id"].toString(), "desktop");
        desk.click("stopSharing");
        QVERIFY(!desk.shows("link"));
        QVERIFY(QTcpServer{}.listen(QHostAddress::LocalHost, link.port()));
    }

    void aPortInUseGetsAMessageAndAnotherPort() {
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        Desk desk{QString{}, {.port = other.serverPort()}};
        desk.click("share accept");
        QVERIFY(desk.text("shareTrouble")
                    .startsWith(QString{"Port %1 is in use"}.arg(other.serverPort())));
        QCOMPARE(callTable(linkOf(desk))["id"].toString(), "desktop");
    }

    void guestsStaySeatedThroughANewGameAndARestart() {
        Desk desk;
        desk.click("share accept");
        const QString token = join(linkOf(desk), "Bea");
        desk.click("newGame four accept d1");
        desk.restart();
        QVERIFY(!desk.window().sharing().isOn());
        desk.takeOffer("invitation");
        move(linkOf(desk), token, "d");
        QCOMPARE(desk.text("detail"), "Bea (Yellow) played d2.");
    }

    void aFreedSeatIsNoLongerItsGuests() {
        Desk desk;
        desk.click("share accept b2");
        const QString token = join(linkOf(desk), "Bea");
        desk.click("freeO yes");
        QCOMPARE(move(linkOf(desk), token, "a1")["status"].toInt(), 403);
        QCOMPARE(seatsOf(desk), "human,open");
    }

    void theOwnerCanTurnHintsOff() {
        Desk desk;
        desk.click("share accept allowHints b2");
        const QString token = join(linkOf(desk), "Bea");
        QCOMPARE(callTable(linkOf(desk), "/hint", QJsonObject{}, token)["code"].toString(),
                 "hints-off");
    }

    void aGuestsHintIsCountedButNotShown() {
        Desk desk;
        desk.click("share accept b2");
        const QString token = join(linkOf(desk), "Bea");
        QVERIFY(callTable(linkOf(desk), "/hint", QJsonObject{}, token).contains("move"));
        QVERIFY(desk.text("detail").endsWith("Bea (O) has used 1 hint."));
        QVERIFY(!desk.shows("advice"));
        QVERIFY(!desk.board().scene().notes.advice);
    }

    void theLinkCanBeCopiedAndThereIsHelpToConnect() {
        Desk desk;
        desk.click("share accept copy explain");
        QCOMPARE(QUrl{QGuiApplication::clipboard()->text()}, linkOf(desk));
        QVERIFY(desk.find<QMessageBox>().text().contains(QString::number(linkOf(desk).port())));
    }

    void nothingOfSharingIsCutOff() {
        Desk desk{Rules::classic()};
        desk.window().resize(940, 700);
        desk.click("b2 menu:reset share");
        for (const char* plan : {"meAndTwoGuests", "meAndGuest"}) {
            desk.find<QRadioButton>(plan).setChecked(true);
            QCoreApplication::processEvents();
            QCOMPARE(desk.find<QDialog>().findChild<QScrollArea*>()->verticalScrollBar()->maximum(),
                     0);
        }
        desk.click("accept");
        QVERIFY(desk.shows("notice"));
        const auto& stop = desk.find<QPushButton>("stopSharing");
        QTRY_COMPARE(stop.visibleRegion().boundingRect(), stop.rect());
    }
};

const bool sharingAdded = addSuite<SharingTest>("sharing");

} // namespace

#include "sharing_test.moc"
