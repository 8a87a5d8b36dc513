#include "http/echo_server.h"

#include <QRegularExpression>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTest>

using namespace gato::http;
using namespace gato::test;
using namespace std::chrono_literals;

class ServerTest : public QObject {
    Q_OBJECT

private slots:
    void aConnectionServesOneRequestAfterAnother() {
        EchoServer echo;
        RawClient client{echo.port()};
        const auto reply = client.ask(requestOf("GET /a"));
        QCOMPARE(reply.body, "GET /a ");
        QVERIFY(client.read().startsWith("HTTP/1.1 200 OK\r\n"));
        const QRegularExpression date{R"(^\w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d GMT$)"};
        QVERIFY(date.match(reply.headers.value("Date")).hasMatch());
        QCOMPARE(client.ask(requestOf("POST /b", {}, "c")).body, "POST /b c");
        QCOMPARE(echo.requests.last().peer, QHostAddress{QHostAddress::LocalHost});
    }

    void aBodyMayArriveLaterThanItsHead() {
        EchoServer echo;
        RawClient client{echo.port()};
        client.send(requestOf("POST /", "Content-Length: 6\r\n"));
        QVERIFY(echo.catchesUp());
        QVERIFY(echo.requests.isEmpty());
        QCOMPARE(client.ask("move=5").body, "POST / move=5");
    }

    void aClientThatExpectsItIsToldToContinue() {
        EchoServer echo;
        RawClient client{echo.port()};
        const auto head = requestOf("POST /", "Content-Length: 1\r\nExpect: 100-continue\r\n");
        QCOMPARE(client.ask(head).status, 100);
        QCOMPARE(client.ask("x").body, "POST / x");
    }

    void silentClientsHoldUpNobody() {
        EchoServer echo;
        const RawClient silent{echo.port()};
        RawClient halfway{echo.port()};
        halfway.send("GET / HT");
        QCOMPARE(RawClient{echo.port()}.ask(requestOf("GET /")).status, 200);
    }

    void pipelinedRequestsAreAnsweredInOrder() {
        EchoServer echo;
        RawClient client{echo.port()};
        client.send(requestOf("GET /1") + requestOf("GET /later") + requestOf("GET /3"));
        QCOMPARE(client.reply().body, "GET /1 ");
        echo.held.at(0).send({.body = "2"});
        QCOMPARE(echo.requests.size(), 2);
        QCOMPARE(client.reply().body, "2");
        QCOMPARE(client.reply().body, "GET /3 ");
    }

    void headAndEmptyStatusesHaveNoBody() {
        EchoServer echo;
        RawClient client{echo.port()};
        QCOMPARE(client.ask(requestOf("HEAD /")).headers.value("Content-Length"), "7");
        QCOMPARE(client.ask(requestOf("HEAD /events")).status, 200);
        QVERIFY(echo.streams.at(0).isNull());
        for (const int status : {204, 304}) {
            echo.hold(client).send({.status = status, .body = "stray"});
            const auto reply = client.reply();
            QCOMPARE(reply.status, status);
            QVERIFY(!reply.contentLength);
        }
        QCOMPARE(client.ask(requestOf("GET /")).body, "GET / ");
    }

    void theConnectionClosesWhenTheClientAsks() {
        EchoServer echo;
        for (const QByteArray& request :
             {requestOf("GET /", "Connection: close\r\n"), QByteArray{"GET / HTTP/1.0\r\n\r\n"}}) {
            RawClient client{echo.port()};
            QCOMPARE(client.ask(request).headers.value("Connection"), "close");
            QVERIFY(client.getsClosed());
        }
    }

    void aClientThatHalfClosesGetsEveryAnswerHoweverLate() {
        EchoServer echo;
        RawClient client{echo.port()};
        client.send(requestOf("GET /1") + requestOf("GET /later") + requestOf("GET /3"));
        client.halfClose();
        QCOMPARE(client.reply().body, "GET /1 ");
        QCOMPARE(RawClient{echo.port()}.ask(requestOf("GET /meanwhile")).status, 200);
        echo.held.at(0).send({.body = "2"});
        QCOMPARE(client.reply().body, "2");
        QCOMPARE(client.reply().body, "GET /3 ");
        QVERIFY(client.getsClosed());
    }

    void aClientThatHalfClosesGetsAllOfALargeAnswer() {
        constexpr qsizetype size = 16 << 20;
        EchoServer echo{{.unsentPerClient = 2 * size}};
        RawClient client{echo.port()};
        const Responder responder = echo.hold(client);
        client.halfClose();
        responder.send({.body = QByteArray(size, 'a')});
        QCOMPARE(client.reply().body.size(), size);
        QVERIFY(client.getsClosed());
    }

    void aHeaderCannotStartAnother() {
        EchoServer echo;
        RawClient client{echo.port()};
        echo.hold(client).send({.headers = {{"Location", "a\r\nSet-Cookie: b"},
                                            {"X\r\nSet-Cookie", "c"},
                                            {"Content-Length", "99"}}});
        const auto reply = client.reply();
        QCOMPARE(reply.headers.value("Location"), "a  Set-Cookie: b");
        QVERIFY(!reply.headers.contains("Set-Cookie"));
    }

    void onlyTheFirstAnswerCounts() {
        EchoServer echo;
        RawClient client{echo.port()};
        const Responder first = echo.hold(client);
        first.send({.body = "first"});
        const Responder second = echo.hold(client);
        first.send({.body = "again"});
        second.send({.body = "second"});
        QCOMPARE(client.reply().body, "first");
        QCOMPARE(client.reply().body, "second");
    }

    void answeringAClientThatHasGoneIsHarmless() {
        EchoServer echo;
        RawClient client{echo.port()};
        const Responder responder = echo.hold(client);
        QVERIFY(responder.isWaiting());
        client.vanish();
        QVERIFY(waitUntil([&] { return !responder.isWaiting(); }));
        responder.send({});
        QCOMPARE(responder.openEventStream(), nullptr);
    }

    void aHandlerThatThrowsCostsOneRequest() {
        EchoServer echo;
        QTest::ignoreMessage(QtWarningMsg, "A request failed: as asked");
        QCOMPARE(RawClient{echo.port()}.ask(requestOf("GET /throw")).status, 500);
        QCOMPARE(RawClient{echo.port()}.ask(requestOf("GET /")).status, 200);
    }

    void theOwnerWordsRefusalsAndNamesHosts() {
        EchoServer echo;
        echo.server.setProblemWording([](const Problem& problem, const Request& request) {
            return Response{.status = problem.status, .body = problem.code + request.target};
        });
        const QByteArray request = "GET /api HTTP/1.1\r\nHost: games.example\r\n\r\n";
        RawClient client{echo.port()};
        QCOMPARE(client.ask(requestOf("GET /")).status, 200);
        QCOMPARE(client.ask(request).body, "unknown-host/api");
        echo.server.setAllowedHosts({"games.example"});
        QCOMPARE(RawClient{echo.port()}.ask(request).status, 200);
    }

    void eventsArriveAsTheyAreSent() {
        EchoServer echo{{.request = 1s, .idle = 1s, .ping = 1500ms}};
        RawClient client{echo.port()};
        const auto stream = echo.stream(client);
        QVERIFY(client.receives("Content-Type: text/event-stream\r\n"));
        QVERIFY(client.receives("X-Accel-Buffering: no\r\n"));
        stream->send("table", "a\r\n\nb");
        QVERIFY(client.receives("event: table\ndata: a\ndata: \ndata: b\n\n"));
        QVERIFY(client.receives("event: ping\ndata: {}\n\n"));
        stream->close();
        QCOMPARE(client.reply().status, 200);
    }

    void aStreamTellsWhenItsClientHasGone() {
        EchoServer echo;
        RawClient client{echo.port()};
        const auto stream = echo.stream(client);
        const QSignalSpy closed{stream.data(), &EventStream::closed};
        client.socket().abort();
        QVERIFY(waitUntil([&] { return stream.isNull(); }));
        QCOMPARE(closed.size(), 1);
    }

    void closingEndsThePortAndEveryConnection() {
        EchoServer echo;
        const quint16 port = echo.port();
        RawClient watcher{port};
        QVERIFY(echo.stream(watcher));
        echo.server.close();
        QVERIFY(watcher.getsClosed());
        QVERIFY(RawClient{port}.isClosed());
        QVERIFY(echo.server.listen(QHostAddress::LocalHost, port));
        QCOMPARE(RawClient{port}.ask(requestOf("GET /")).status, 200);
    }

    void aPortInUseIsToldApart() {
        const EchoServer echo;
        const auto listening = Server{{}}.listen(QHostAddress::LocalHost, echo.port());
        QVERIFY(!listening && listening.error().portInUse);
        QCOMPARE(listening.error().message,
                 QString{"Can't listen on 127.0.0.1:%1: the port is in use"}.arg(echo.port()));
    }

    void aSystemProxyIsIgnored() {
        const EchoServer proxy;
        QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, "127.0.0.1", proxy.port()});
        const auto restore = qScopeGuard([] { QNetworkProxy::setApplicationProxy({}); });
        EchoServer echo;
        QCOMPARE(echo.server.findChild<QTcpServer*>()->proxy().type(), QNetworkProxy::NoProxy);
        QCOMPARE(RawClient{echo.port()}.ask(requestOf("GET /")).status, 200);
    }
};

QTEST_GUILESS_MAIN(ServerTest)
#include "server_test.moc"
