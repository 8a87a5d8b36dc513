// The shipped configuration, with only its ports and files changed, in the system's nginx.
#include "http/hosts.h"
#include "support/files.h"
#include "web/mock_backend.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QSslConfiguration>
#include <QSslSocket>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace gato::test;

namespace {

constexpr const char* mainConfiguration = R"(
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {}
http {
    access_log off;
    client_body_temp_path temp;
    proxy_temp_path temp;
    fastcgi_temp_path temp;
    scgi_temp_path temp;
    uwsgi_temp_path temp;
    %1
})";

/// `status code` of a problem document that agrees with its reply.
QString problemIn(const RawClient::Reply& reply) {
    const QJsonObject problem = QJsonDocument::fromJson(reply.body).object();
    const bool isWhole = reply.headers.value("Content-Type") == "application/problem+json" &&
                         problem["status"] == reply.status && problem.contains("type") &&
                         problem.contains("title") && problem.contains("detail");
    return isWhole ? QString{"%1 %2"}.arg(reply.status).arg(problem["code"].toString())
                   : QString{reply.body};
}

} // namespace

class NginxTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    MockBackend backend_;
    QProcess nginx_;
    quint16 plainPort_ = 0;
    quint16 securePort_ = 0;

    std::unique_ptr<RawClient> secureClient() {
        auto socket = std::make_unique<QSslSocket>();
        QSslSocket* tls = socket.get();
        QSslConfiguration configuration = tls->sslConfiguration();
        configuration.setCaCertificates(QSslCertificate::fromPath(folder_.filePath("gato.pem")));
        tls->setSslConfiguration(configuration);
        tls->setPeerVerifyName("localhost");
        auto client = std::make_unique<RawClient>(securePort_, std::move(socket));
        tls->startClientEncryption();
        tls->waitForEncrypted();
        return client;
    }

    QString configuration() const {
        const auto loopback = [](quint16 port) { return QString{"127.0.0.1:%1"}.arg(port); };
        const QString source = qEnvironmentVariable("GATO_SOURCE_DIR");
        return QString{contentsOf(source + "/packaging/nginx/gato.conf")}
            .replace("127.0.0.1:8378", loopback(backend_.port()))
            .replace("listen 80", "listen " + loopback(plainPort_))
            .replace("listen 443", "listen " + loopback(securePort_))
            .remove(QRegularExpression{R"(listen (?!127\.0\.0\.1:).*;)"})
            .replace(QRegularExpression{"/etc/ssl/(certs|private)|/var/log/nginx"}, folder_.path());
    }

    QByteArray failures() const { return contentsOf(folder_.filePath("gato-failures.log")); }

private slots:
    void initTestCase() {
        const QString nginx = QStandardPaths::findExecutable(
            "nginx", qEnvironmentVariable("PATH").split(u':') << "/usr/sbin");
        if (nginx.isEmpty()) {
            QSKIP("nginx is not installed");
        }
        QProcess openssl;
        openssl.setWorkingDirectory(folder_.path());
        openssl.startCommand("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "
                             "-days 1 -subj /CN=localhost -keyout gato.key -out gato.pem");
        QVERIFY(openssl.waitForFinished() && openssl.exitCode() == 0);

        std::tie(plainPort_, securePort_) = std::pair{MockBackend{}.port(), MockBackend{}.port()};
        QFile file{folder_.filePath("nginx.conf")};
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(QString{mainConfiguration}.arg(configuration()).toUtf8());
        file.close();

        nginx_.setProcessChannelMode(QProcess::ForwardedChannels);
        nginx_.start(nginx, {"-p", folder_.path(), "-c", file.fileName(), "-e", "stderr"});
        QVERIFY(waitUntil([&] { return QFile::exists(folder_.filePath("nginx.pid")); }));
    }

    void cleanupTestCase() {
        nginx_.kill();
        nginx_.waitForFinished();
    }

    void aFormPassesWithItsHostAndPort() {
        const auto client = secureClient();
        const QByteArray host = "localhost:" + QByteArray::number(securePort_);
        for (int round = 0; round < 2; ++round) {
            client->send("POST /gato/game.html?table=secret HTTP/1.1\r\nHost: " + host +
                         "\r\nOrigin: https://" + host + "\r\nContent-Length: 6\r\n\r\nmove=5");
            const auto call = backend_.next();
            QCOMPARE(call.request.target, "/game.html?table=secret");
            QCOMPARE(call.request.body, "move=5");
            QCOMPARE(call.request.headers.value("Host"), host);
            QVERIFY(!gato::http::isCrossOrigin({.headers = call.request.headers}));
            call.answer("", "Set-Cookie: a=b\r\n");
            QCOMPARE(client->reply().headers.value("Set-Cookie"), "a=b; Secure");
        }
        QCOMPARE(backend_.connectionCount(), 1);
        QTRY_VERIFY(contentsOf(folder_.filePath("gato.log")).contains("POST /gato/game.html HTTP"));
    }

    void shortAddressesLeadToTheGame() {
        const auto client = secureClient();
        const auto locationOf = [](RawClient& asker, const QByteArray& target) {
            return asker.ask(requestOf("GET " + target)).headers.value("Location");
        };
        QCOMPARE(locationOf(*client, "/"), "/gato/");
        QCOMPARE(locationOf(*client, "/gato"), "/gato/");
        QCOMPARE(locationOf(*client, "/game.html?table=t"), "/gato/game.html?table=t");
        RawClient plain{plainPort_};
        QCOMPARE(locationOf(plain, "/gato/"), "https://localhost/gato/");
    }

    void aLongAddressPassesBothWays() {
        const QByteArray address = "study.html?moves=" + QByteArray(15'000, 'a');
        const auto client = secureClient();
        client->send(requestOf("GET /gato/" + address));
        const auto call = backend_.next();
        QCOMPARE(call.request.target, '/' + address);
        call.write("HTTP/1.1 303 See Other\r\nContent-Length: 0\r\nLocation: " + address +
                   "\r\n\r\n");
        const auto reply = client->reply();
        QCOMPARE(reply.status, 303);
        QCOMPARE(reply.headers.value("Location"), address);
        QCOMPARE(RawClient{plainPort_}.ask(requestOf("GET /gato/" + address)).status, 308);
    }

    void eventsPassUnbuffered() {
        const auto client = secureClient();
        client->send(requestOf("GET /gato/events"));
        const auto call = backend_.next();
        call.write("HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n"
                   "X-Accel-Buffering: no\r\n\r\n");
        for (const QByteArray event : {"data: 1\n\n", "data: 2\n\n"}) {
            call.write(event);
            QVERIFY(client->receives(event));
        }
    }

    void aServerThatIsDownGetsAReadablePage() {
        backend_.stop();
        const auto reply = secureClient()->ask(requestOf("POST /gato/game.html", {}, "move=5"));
        QCOMPARE(reply.status, 502);
        QCOMPARE(reply.headers.value("Content-Type"), "text/html");
        QVERIFY(reply.body.contains("down or silent"));
        backend_.start();
    }

    void aServerThatIsDownIsAProblemDocumentToTheApi() {
        backend_.stop();
        const auto reply = secureClient()->ask(requestOf("POST /gato/api/v1/tables", {}, "{}"));
        backend_.start();
        QCOMPARE(problemIn(reply), "502 unreachable");
        QCOMPARE(reply.headers.value("Retry-After"), "5");
    }

    void aLargeBodyIsAProblemDocumentToTheApi() {
        const auto reply =
            secureClient()->ask(requestOf("POST /gato/api/v1/tables", "Content-Length: 65537\r\n"));
        QCOMPARE(problemIn(reply), "413 body-too-large");
        QVERIFY(!reply.headers.contains("Retry-After"));
    }

    void eachFailureIsLoggedWithItsCause() {
        const auto client = secureClient();
        const auto answer = [&](const QByteArray& path, const QByteArray& status) {
            client->send(requestOf("GET /gato/" + path));
            backend_.next().write("HTTP/1.1 " + status + "\r\nContent-Length: 0\r\n\r\n");
            return client->reply().status;
        };
        QCOMPARE(answer("fine", "200 OK"), 200);
        QCOMPARE(answer("full", "503 Service Unavailable"), 503);
        QCOMPARE(answer("garbled", "200 OK\r\nNot a header"), 502);
        backend_.stop();
        QCOMPARE(secureClient()->ask(requestOf("GET /gato/down")).status, 502);
        backend_.start();

        QTRY_VERIFY(failures().contains("/gato/down\" 502 gato-server is not listening"));
        QVERIFY(failures().contains("/gato/full\" 503 gato-server failed"));
        QVERIFY(failures().contains("/gato/garbled\" 502 gato-server broke off"));
        QVERIFY(!failures().contains("/gato/fine"));
    }

    void noLogHoldsAnInvitation() {
        backend_.stop();
        for (const QByteArray path : {"tables/secret/moves", "tournaments/secret"}) {
            QCOMPARE(secureClient()->ask(requestOf("GET /gato/api/v1/" + path)).status, 502);
        }
        const auto reply = secureClient()->ask(requestOf(
            "GET /gato/logged?table=secret", "Referer: https://localhost/gato/?table=secret\r\n"));
        backend_.start();
        QCOMPARE(reply.status, 502);
        QTRY_VERIFY(failures().contains("/gato/logged"));
        QVERIFY(contentsOf(folder_.filePath("gato.log")).contains("/api/v1/tables/-/moves"));
        for (const QFileInfo& log : QDir{folder_.path()}.entryInfoList({"*.log"})) {
            QVERIFY2(!contentsOf(log.filePath()).contains("secret"), qPrintable(log.fileName()));
        }
    }

    // Last, since it uses up this address's allowance.
    void aFloodOfWritesGets429AndLeavesReadsAlone() {
        const auto client = secureClient();
        const auto replyTo = [&](const QByteArray& method) {
            const qsizetype before = client->read().size();
            client->send(requestOf(method + " /gato/api/v1/tables"));
            waitUntil([&] { return backend_.hasCall() || client->read().size() > before; });
            if (backend_.hasCall()) {
                backend_.next().answer("");
            }
            return client->reply();
        };
        int accepted = 0;
        RawClient::Reply reply;
        while (accepted < 150 && (reply = replyTo("POST")).status == 200) {
            ++accepted;
        }
        QCOMPARE(problemIn(reply), "429 too-many-requests");
        QCOMPARE(reply.headers.value("Retry-After"), "1");
        QVERIFY(accepted >= 30);
        QTRY_VERIFY(failures().contains("429 too many requests"));
        QCOMPARE(replyTo("GET").status, 200);
    }
};

QTEST_GUILESS_MAIN(NginxTest)
#include "nginx_test.moc"
