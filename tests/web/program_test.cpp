#include "web/mock_backend.h"
#include "web/web_process.h"

#include <QRegularExpression>
#include <QTest>

#include <csignal>

using namespace gato::test;

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void theLongestPrefixWinsAndIsStripped() {
        MockBackend outer;
        MockBackend inner;
        const WebProcess web{{outer.routeAt("/a"), inner.routeAt("a/b/")}};
        QCOMPARE(web.firstLine, QString{"Listening on http://127.0.0.1:%1/"}.arg(web.port));
        RawClient client{web.port};

        client.send(requestOf("GET /a/b/x%20y?q=%2F") + requestOf("GET /a/bc"));
        auto call = inner.next();
        QCOMPARE(call.request.target, "/x%20y?q=%2F");
        call.answer("inner");
        call = outer.next();
        QCOMPARE(call.request.target, "/bc");
        call.answer("outer");
        QCOMPARE(client.reply().body, "inner");
        QCOMPARE(client.reply().body, "outer");

        const QByteArray list = client.ask(requestOf("GET /")).body;
        QVERIFY(list.contains(R"(href="/a/")") && list.contains(R"(href="/a/b/")"));
        QCOMPARE(client.ask(requestOf("GET /ab")).status, 404);
        QCOMPARE(client.ask(requestOf("GET /game.html")).status, 404);
        QCOMPARE(client.ask(requestOf("POST /")).headers.value("Allow"), "GET, HEAD");
    }

    void shortAddressesLeadToTheGame() {
        const MockBackend backend;
        const WebProcess web{{backend.routeAt("/gato")}};
        RawClient client{web.port};
        QCOMPARE(client.ask(requestOf("GET /gato?a")).headers.value("Location"), "/gato/?a");
        const auto reply = client.ask(requestOf("GET /game.html?table=t"));
        QCOMPARE(reply.status, 307);
        QCOMPARE(reply.headers.value("Location"), "/gato/game.html?table=t");
    }

    void aRootRouteTakesEveryPath() {
        MockBackend backend;
        const WebProcess web{{backend.routeAt("/")}};
        RawClient client{web.port};
        client.send("GET / HTTP/1.0\r\n\r\n");
        const auto call = backend.next();
        QCOMPARE(call.request.target, "/");
        QCOMPARE(call.request.headers.value("Host"),
                 "127.0.0.1:" + QByteArray::number(backend.port()));
        call.write("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n");
        QVERIFY(client.receives("\r\n\r\na"));
        call.write("1\r\nb\r\n0\r\n\r\n");
        QCOMPARE(client.reply().body, "ab");
    }

    void onlyWhatConcernsTheMessageIsForwarded() {
        MockBackend backend;
        const WebProcess web{{backend.routeAt("/g")}};
        RawClient client{web.port};
        client.send("POST /g/ HTTP/1.1\r\nHost: games.example:81\r\nConnection: X-Hop, Host\r\n"
                    "X-Hop: 1\r\nKeep-Alive: 5\r\nTE: trailers\r\nUpgrade: h2c\r\nCookie: a=b\r\n"
                    "X-Forwarded-For: 192.0.2.1\r\nTransfer-Encoding: chunked\r\n\r\n"
                    "6\r\nmove=5\r\n0\r\n\r\n");
        const auto call = backend.next();
        QByteArrayList lines;
        for (const auto& header : call.request.headers) {
            lines << header.name + ": " + header.value;
        }
        QCOMPARE(lines, (QByteArrayList{"Host: games.example:81", "Cookie: a=b",
                                        "X-Forwarded-For: 192.0.2.1, 127.0.0.1",
                                        "Via: 1.1 gato-web", "Content-Length: 6"}));
        QCOMPARE(call.request.body, "move=5");

        call.write("HTTP/1.1 103 Early Hints\r\n\r\n");
        call.answer("", "Connection: close, X-Hop\r\nX-Hop: 1\r\nSet-Cookie: a=1\r\n"
                        "Set-Cookie: b=2\r\nLocation: /next\r\n");
        const auto reply = client.reply();
        QVERIFY(reply.keepAlive && !reply.headers.contains("X-Hop"));
        QCOMPARE(reply.headers.count("Set-Cookie"), 2);
        QCOMPARE(reply.headers.value("Location"), "/g/next");
        QCOMPARE(reply.headers.value("Via"), "1.1 gato-web");
        QCOMPARE(client.ask("GET /g/ HTTP/1.1\r\nHost: other.example\r\n\r\n").status, 403);
    }

    void clientsShareOneKeptConnection() {
        MockBackend backend;
        const WebProcess web{{backend.routeAt("/g")}};
        for (const QByteArray method : {"GET", "HEAD", "POST"}) {
            RawClient client{web.port};
            client.send(requestOf(method + " /g/", "Connection: close\r\n"));
            const bool head = method == "HEAD";
            backend.next().write(QByteArray{"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n"} +
                                 (head ? "" : "hi"));
            QCOMPARE(client.reply(head).contentLength, 2U);
        }
        QCOMPARE(backend.connectionCount(), 1);
    }

    void eventsPassAtOnceUntilTheWatcherLeaves() {
        MockBackend backend;
        const WebProcess web{{backend.routeAt("/g")}};
        RawClient client{web.port};
        client.send(requestOf("GET /g/events"));
        const auto call = backend.next();
        call.write("HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n\r\n");
        QVERIFY(client.receives("text/event-stream"));
        for (const QByteArray event : {"data: 1\n\n", "data: 2\n\n"}) {
            call.write(event);
            QVERIFY(client.receives(event));
        }
        client.socket().abort();
        QVERIFY(call.getsClosed());
    }

    void aLargeBodyMovesAtTheClientsPace() {
        MockBackend backend;
        const WebProcess web{{backend.routeAt("/g")}};
        RawClient client{web.port};
        client.send(requestOf("GET /g/large"));
        const QByteArray body = QByteArray{"0123456789abcde"}.repeated(4'000'000);
        const auto call = backend.next();
        call.write("HTTP/1.0 200 OK\r\n\r\n" + body);
        call.hangUp();
        // However many turns the web server gets, it stops at what the client has room for.
        for (qint64 unsent = body.size() + 100; call.socket->bytesToWrite() < unsent;) {
            unsent = call.socket->bytesToWrite();
            QCOMPARE(RawClient{web.port}.ask(requestOf("GET /")).status, 200);
            QCoreApplication::processEvents();
        }
        QVERIFY(call.socket->bytesToWrite() > 0);
        QVERIFY(client.reply().body == body);
    }

    void theLogHasNoSecretsAndNoRawText() {
        MockBackend backend;
        WebProcess web{{backend.routeAt("/g")}};
        RawClient client{web.port};
        client.send(requestOf("POST /g/<b>\"x\"</b>\xc2\x9b?table=secret",
                              "Authorization: Bearer secret\r\nCookie: a=secret\r\n", "secret"));
        backend.next().answer("hello");
        const QString line = web.logLine();
        const QRegularExpression shape{R"(^127\.0\.0\.1 - - \[\d\d/\w{3}/\d{4}(:\d\d){3} \+0000\] )"
                                       R"re("(.*)" 200 5 \d+\.\d{3}$)re"};
        QCOMPARE(shape.match(line).captured(2),
                 R"(POST /g/\x3cb\x3e\x22x\x22\x3c/b\x3e\xc2\x9b HTTP/1.1)");
        client.send("nonsense\r\n\r\n");
        QVERIFY(web.logLine().contains(R"("- - HTTP/1.1" 400)"));
    }

    void aSignalStopsItCleanly() {
#ifdef Q_OS_UNIX
        for (const int signal : {SIGINT, SIGTERM}) {
            const MockBackend backend;
            WebProcess web{{ backend.routeAt("/g") }};
            QCOMPARE(RawClient{web.port}.ask(requestOf("GET /")).status, 200);
            ::kill(static_cast<pid_t>(web.process.processId()), signal);
            QVERIFY(web.process.waitForFinished());
            QCOMPARE(web.process.exitStatus(), QProcess::NormalExit);
            QCOMPARE(web.process.exitCode(), 0);
            QVERIFY(web.logLine().contains("GET /"));
        }
#else
        QSKIP("needs signals");
#endif
    }

    void exitCodes_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* flags, int code, const char* words) {
            QTest::addRow("gato-web %s", flags) << QString{flags} << code << QString{words};
        };
        row("--help", 0, "Examples:");
        row("--version", 0, "gato-web " GATO_VERSION);
        row("", 2, "at least one route");
        row("--nonsense", 2, "--nonsense");
        row("--route /g", 2, "PREFIX=URL");
        row("--route /g=", 2, "expected an address");
        row("--route /g=https://localhost", 2, "http:// only");
        row("--route /g=http://localhost:70000", 2, "expected an address");
        row("--route /g=http://localhost/path", 2, "nothing else");
        row("--route /a\nb=localhost:BUSY", 2, "a prefix is");
        row("--route /g=localhost:BUSY --route /g/=localhost:BUSY", 2, "has a route already");
        row("--route /g=localhost:BUSY --port 65536", 2, "--port");
        row("--route /g=localhost:BUSY --host nowhere", 2, "--host");
        row("--route /g=localhost:BUSY --allow-host *", 2, "--allow-host");
        row("--route /g=localhost:BUSY --port BUSY", 1, "the port is in use");
    }

    void exitCodes() {
        QFETCH(QString, flags);
        QFETCH(int, code);
        QFETCH(QString, words);
        const MockBackend busy;
        flags.replace("BUSY", QString::number(busy.port()));
        QProcess process;
        process.start(WebProcess::program(), flags.split(u' ', Qt::SkipEmptyParts));
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), code);
        const QString errors = process.readAllStandardError();
        QCOMPARE(errors.count(u'\n'), code == 0 ? 0 : 1);
        const QString said = code == 0 ? process.readAllStandardOutput() : errors;
        QVERIFY2(said.contains(words), qPrintable(said));
    }
};

QTEST_GUILESS_MAIN(ProgramTest)
#include "program_test.moc"
