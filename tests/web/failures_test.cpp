// The gateway runs in this process, where its timeouts can be short.
#include "web/gateway.h"
#include "web/mock_backend.h"

#include <QSemaphore>
#include <QTest>

using namespace gato::test;
using namespace gato::web;
using namespace std::chrono_literals;

namespace {

/// Two application servers, under `/a` and `/b`, behind one gateway with one client.
struct Tiers {
    explicit Tiers(
        const Timeouts& timeouts = {}, AccessLog::Sink log = [](const QByteArray&) {})
        : gateway(parseRoutes({a.routeAt("/a"), b.routeAt("/b")}).value(), std::move(log),
                  timeouts),
          client(listen()) {}

    quint16 listen() {
        gateway.server().listen(QHostAddress::LocalHost, 0).value();
        return gateway.server().port();
    }

    MockBackend::Call callA(const QByteArray& method = "GET") {
        client.send(requestOf(method + " /a/"));
        return a.next();
    }

    bool aWorks() {
        callA().answer("a");
        return client.reply().body == "a";
    }

    MockBackend a;
    MockBackend b;
    Gateway gateway;
    RawClient client;
};

} // namespace

class FailuresTest : public QObject {
    Q_OBJECT

private slots:
    void aServerThatIsDownGets502UntilItIsBack() {
        Tiers tiers;
        QVERIFY(tiers.aWorks());
        tiers.a.stop();
        const auto reply = tiers.client.ask(requestOf("GET /a/"));
        QCOMPARE(reply.status, 502);
        QVERIFY(reply.headers.value("Content-Type").startsWith("text/html"));
        QVERIFY2(reply.body.contains("The server behind /a/ is down"), reply.body);
        QVERIFY(reply.headers.contains("Refresh"));
        tiers.a.start();
        QVERIFY(tiers.aWorks());
    }

    void aSilentServerGets504() {
        Tiers tiers{{.silence = 300ms}};
        const auto call = tiers.callA();
        const auto reply = tiers.client.reply();
        QCOMPARE(reply.status, 504);
        QVERIFY(reply.body.contains("answer in time"));
        QVERIFY(call.getsClosed());
    }

    void otherRoutesAreServedMeanwhile() {
        Tiers tiers;
        QVERIFY(tiers.callA().socket);
        RawClient other{tiers.gateway.server().port()};
        other.send(requestOf("GET /b/"));
        tiers.b.next().answer("b");
        QCOMPARE(other.reply().body, "b");
    }

    void aReadIsRepeatedOnceIfAKeptConnectionCloses() {
        Tiers tiers;
        QVERIFY(tiers.aWorks());
        tiers.callA().hangUp();
        tiers.a.next().answer("again");
        QCOMPARE(tiers.client.reply().body, "again");

        tiers.callA().hangUp();
        tiers.a.next().hangUp();
        QCOMPARE(tiers.client.reply().status, 502);
    }

    void aPostIsNeverRepeated() {
        Tiers tiers;
        QVERIFY(tiers.aWorks());
        tiers.callA("POST").hangUp();
        const auto reply = tiers.client.reply();
        QCOMPARE(reply.status, 502);
        QVERIFY(!reply.headers.contains("Refresh"));
        QCOMPARE(tiers.a.connectionCount(), 1);
    }

    void anAnswerThatCannotBePassedOnGets502() {
        Tiers tiers;
        for (const QByteArray answer :
             {"220 mail ready\r\n\r\n", "HTTP/1.1 101 Switching Protocols\r\n\r\n",
              "HTTP/1.1 200 OK\r\nContent-Length: x\r\n\r\n",
              "HTTP/1.1 200 OK\r\nTransfer-Encoding: gzip, chunked\r\n\r\n"}) {
            tiers.callA().write(answer);
            QCOMPARE(tiers.client.reply().status, 502);
        }
        QVERIFY(tiers.aWorks());
    }

    void aBodyCutShortDoesNotPassForWhole() {
        Tiers tiers;
        const auto call = tiers.callA();
        call.write("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n4\r\nhalf\r\n");
        QVERIFY(tiers.client.receives("half"));
        call.hangUp();
        QCOMPARE(tiers.client.reply().status, 0);
        QVERIFY(tiers.client.isClosed());
    }

    void strayBytesReachNoOtherRequest() {
        Tiers tiers;
        tiers.callA().write(
            QByteArray{"HTTP/1.1 200 OK\r\nContent-Length: 1\r\n\r\nx"}.repeated(2));
        QCOMPARE(tiers.client.reply().body, "x");
        QVERIFY(tiers.aWorks());
    }

    void anUnusedConnectionIsClosed() {
        Tiers tiers{{.idle = 100ms}};
        const auto call = tiers.callA();
        call.answer("a");
        QVERIFY(call.getsClosed());
    }

    void aClientThatLeavesFreesItsConnection() {
        Tiers tiers{{.silence = 10min, .idle = 1s}};
        const auto call = tiers.callA();
        tiers.client.vanish();
        QVERIFY(call.getsClosed());
    }

    void aClientThatHalfClosesGetsItsAnswer() {
        Tiers tiers;
        tiers.client.send(requestOf("POST /a/", {}, "move=5"));
        tiers.client.halfClose();
        const auto call = tiers.a.next();
        call.write("HTTP/1.1 200 OK\r\nContent-Length: 6\r\n\r\npla");
        QVERIFY(tiers.client.receives("pla"));
        call.write("yed");
        QCOMPARE(tiers.client.reply().body, "played");
        QVERIFY(tiers.client.getsClosed());
    }

    void aLogThatNobodyReadsHoldsUpNobody() {
        const auto reader = std::make_shared<QSemaphore>();
        const auto blocked = std::make_shared<std::atomic_bool>();
        Tiers tiers{{}, [=](const QByteArray&) {
                        *blocked = true;
                        reader->acquire();
                    }};
        QVERIFY(tiers.aWorks());
        QVERIFY(waitUntil([&] { return blocked->load(); }));
        QVERIFY(tiers.aWorks());
        reader->release(10);
    }
};

QTEST_GUILESS_MAIN(FailuresTest)
#include "failures_test.moc"
