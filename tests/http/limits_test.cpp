#include "http/echo_server.h"

#include <QTcpServer>
#include <QTest>

#include <list>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace gato::http;
using namespace gato::test;
using namespace std::chrono_literals;

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aLongTargetGets414AndALargeHead431() {
        EchoServer echo;
        RawClient client{echo.port()};
        QCOMPARE(client.ask(requestOf("GET /" + QByteArray(16'000, 'a'))).status, 200);
        QCOMPARE(client.ask(requestOf("GET /" + QByteArray(16'400, 'a'))).status, 414);
        QVERIFY(client.getsClosed());
        const QByteArray header = "A: " + QByteArray(16'400, 'a') + "\r\n";
        QCOMPARE(RawClient{echo.port()}.ask(requestOf("GET /", header)).status, 431);
    }

    void aLargeBodyGets413AndIsDrained() {
        EchoServer echo{{.drain = 60s}};
        RawClient client{echo.port()};
        QCOMPARE(client.ask(requestOf("POST /", {}, QByteArray(65'536, 'a'))).status, 200);

        // Like many clients, this one reads nothing until it has sent everything.
        const QByteArray head = requestOf("POST /", "Content-Length: 16000000\r\n");
        client.socket().setReadBufferSize(1);
        client.send(head + QByteArray(16'000'000, 'a'));
        QVERIFY(waitUntil([&] { return client.socket().bytesToWrite() == 0; }));
        QVERIFY(!client.isClosed());
        QCOMPARE(client.reply().status, 413);
    }

    void aClientThatNeverClosesIsDropped() {
        EchoServer echo{{.drain = 50ms}};
        RawClient client{echo.port()};
        client.socket().setReadBufferSize(1);
        client.send("nonsense\r\n\r\n");
        QVERIFY(waitUntil([&] { return client.socket().bytesAvailable() > 0; }));
        QVERIFY(waitUntil([&] { return echo.server.connectionCount() == 0; }));
    }

    void aRequestThatTricklesGets408() {
        EchoServer echo{{.request = 100ms}};
        RawClient client{echo.port()};
        client.send("GET / HTTP/1.1\r\nA: ");
        QTimer trickle;
        trickle.callOnTimeout([&] { client.isClosed() ? trickle.stop() : client.send("a"); });
        trickle.start(20ms);
        QCOMPARE(client.reply().status, 408);
    }

    void anIdleConnectionIsClosedSilently() {
        EchoServer echo{{.request = 20ms, .idle = 200ms}};
        RawClient client{echo.port()};
        QVERIFY(client.getsClosed());
        QCOMPARE(client.read(), "");
    }

    void aForgottenRequestGets503() {
        EchoServer echo{{.answer = 50ms}};
        QCOMPARE(RawClient{echo.port()}.ask(requestOf("GET /later")).status, 503);
    }

    void oneConnectionTooManyGets503() {
        EchoServer echo{{.connections = 1}};
        RawClient first{echo.port()};
        QCOMPARE(first.ask(requestOf("GET /")).status, 200);
        QCOMPARE(RawClient{echo.port()}.ask(requestOf("GET /")).status, 503);
        QCOMPARE(RawClient{echo.port()}.reply().status, 503);
        QCOMPARE(first.ask(requestOf("GET /")).status, 200);
        first.socket().abort();
        QVERIFY(waitUntil([&] { return echo.server.connectionCount() == 0; }));
        QCOMPARE(RawClient{echo.port()}.ask(requestOf("GET /")).status, 200);
    }

    void aWatcherThatDoesNotReadIsDisconnected_data() {
        QTest::addColumn<qint64>("perClient");
        QTest::addColumn<qint64>("inAll");
        QTest::newRow("its own limit") << 200'000LL << 1'000'000'000LL;
        QTest::newRow("everyone's limit") << 1'000'000'000LL << 200'000LL;
    }

    void aWatcherThatDoesNotReadIsDisconnected() {
        QFETCH(qint64, perClient);
        QFETCH(qint64, inAll);
        EchoServer echo{{.unsentPerClient = perClient, .unsentInAll = inAll}};
        RawClient slow{echo.port()};
        RawClient quick{echo.port()};
        const auto slowStream = echo.stream(slow);
        const auto quickStream = echo.stream(quick);
        for (int sent = 0; sent < 1000 && echo.server.connectionCount() == 2; ++sent) {
            slowStream->send("table", QByteArray(50'000, 'a'));
        }
        QVERIFY(waitUntil([&] { return slowStream.isNull(); }));
        quickStream->send("table", "still here");
        QVERIFY(quick.receives("still here"));
    }

    void pipelinedAnswersWaitForTheClientToRead() {
        constexpr int count = 200;
        EchoServer echo;
        echo.padding = QByteArray(200'000, 'a');
        RawClient client{echo.port()};
        client.send(requestOf("GET /").repeated(count));
        // However many turns the server gets, it stops at what the client has room for.
        for (qsizetype taken = -1; taken < echo.requests.size();) {
            taken = echo.requests.size();
            QVERIFY(echo.catchesUp());
        }
        QVERIFY(!echo.requests.isEmpty());
        QVERIFY(echo.requests.size() < count);
        for (int answered = 0; answered < count; ++answered) {
            QCOMPARE(client.reply().status, 200);
        }
    }

    void aBurstOfClientsFitsTheBacklog() {
        EchoServer echo;
        std::list<RawClient> clients;
        for (int count = 0; count < 100; ++count) {
            QVERIFY(!clients.emplace_back(echo.port()).isClosed());
        }
        QCOMPARE(clients.back().ask(requestOf("GET /")).status, 200);
    }

    void acceptingResumesOnceDescriptorsAreFree() {
#ifdef Q_OS_LINUX
        EchoServer echo;
        RawClient client{echo.port()};
        bool ranOut = false;
        connect(echo.server.findChild<QTcpServer*>(), &QTcpServer::acceptError, this,
                [&] { ranOut = true; });
        rlimit usual{};
        getrlimit(RLIMIT_NOFILE, &usual);
        const rlimit none{static_cast<rlim_t>(client.socket().socketDescriptor()), usual.rlim_max};
        setrlimit(RLIMIT_NOFILE, &none);
        waitUntil([&] { return ranOut; });
        setrlimit(RLIMIT_NOFILE, &usual);
        QVERIFY(ranOut);
        QCOMPARE(RawClient{echo.port()}.ask(requestOf("GET /")).status, 200);
        QCOMPARE(client.ask(requestOf("GET /")).status, 200);
#else
        QSKIP("needs a system that keeps a connection waiting when descriptors run out");
#endif
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
