#include "http/request_reader.h"

#include <QRandomGenerator>
#include <QTest>

using namespace gato::http;

namespace {

/// Each request as `METHOD host path ?query body`, and a refusal as its status, joined by `|`.
QByteArray refusalIn(const QByteArray& bytes, qsizetype pieceSize) {
    RequestReader reader{{.head = 256, .body = 32}};
    QByteArrayList outcomes;
    for (qsizetype at = 0; at < bytes.size(); at += pieceSize) {
        reader.append(bytes.mid(at, pieceSize));
        for (auto step = reader.advance(); step != RequestReader::Step::NeedMore;
             step = reader.advance()) {
            const Request& request = reader.request();
            if (step == RequestReader::Step::Refused) {
                return (outcomes << QByteArray::number(reader.problem().status)).join('|');
            }
            if (step == RequestReader::Step::Ready) {
                outcomes << request.method + ' ' + request.headers.value("host") + ' ' +
                                request.path.toUtf8() + " ?" + request.query + ' ' + request.body;
                reader.restart();
            }
        }
    }
    return outcomes.join('|');
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

private slots:
    void howeverTheBytesAreCut_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("outcome");
        const auto row = [](const char* name, const QByteArray& bytes, const QByteArray& outcome) {
            QTest::newRow(name) << bytes << outcome;
        };
        const QByteArray get = "GET / HTTP/1.1\r\nHost: h\r\n";
        const QByteArray post = "POST / HTTP/1.1\r\nHost: h\r\n";
        const QByteArray chunked = post + "Transfer-Encoding: chunked\r\n\r\n";
        const auto withHost = [](const QByteArray& host) {
            return "GET / HTTP/1.1\r\nHost: " + host + "\r\n\r\n";
        };
        const auto headOfSize = [&](qsizetype size) {
            return get + "A: " + QByteArray(size - get.size() - 7, 'a') + "\r\n\r\n";
        };

        row("escapes", "GET /a%20b+%C3%B1?x=%20 HTTP/1.1\r\nHost: h\r\n\r\n",
            "GET h /a b+ñ ?x=%20 ");
        row("pipelined", post + "Content-Length: 2\r\n\r\nab\r\n" + get + "\r\n",
            "POST h / ? ab|GET h / ? ");
        row("chunked",
            chunked + "2;x=y\r\nab\r\n1\r\nc\r\n0\r\nHost: trailer\r\n\r\n" + get + "\r\n",
            "POST h / ? abc|GET h / ? ");
        row("no chunk", chunked + "0\r\n\r\n", "POST h / ? ");
        row("absolute form", "GET HTTP://a:1/p?q HTTP/1.1\r\nHost: h\r\n\r\n", "GET a:1 /p ?q ");
        row("absolute, no path", "GET http://a?q HTTP/1.1\r\nHost: h\r\n\r\n", "GET a / ?q ");
        row("1.0 needs no host", "GET / HTTP/1.0\r\n\r\n", "GET  / ? ");
        row("IPv6 host", withHost("[::1]:80"), "GET [::1]:80 / ? ");
        row("no host", "GET / HTTP/1.1\r\n\r\n", "400");
        row("two hosts", get + "Host: h\r\n\r\n", "400");
        for (const char* host : {"", "a b", "a/b", "u@a", "a:b", "[::1", "[a]", "::1"}) {
            row(QByteArray{"host "}.append(host), withHost(host), "400");
        }
        row("not HTTP", "hello there\r\n\r\n", "400");
        row("relative target", "GET a HTTP/1.1\r\nHost: h\r\n\r\n", "400");
        row("broken escape", "GET /%zz HTTP/1.1\r\nHost: h\r\n\r\n", "400");
        row("space before colon", get + "A : b\r\n\r\n", "400");
        for (const char* length : {"-1", "+1", "1x", "", "1, 2", "99999999999999999999999"}) {
            row(QByteArray{"length "}.append(length),
                post + "Content-Length: " + length + "\r\n\r\nab", "400");
        }
        row("two lengths", post + "Content-Length: 1\r\nContent-Length: 2\r\n\r\nab", "400");
        row("length, chunked", post + "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n",
            "400");
        row("chunked, length", post + "Transfer-Encoding: chunked\r\nContent-Length: 1\r\n\r\n",
            "400");
        row("other coding", post + "Transfer-Encoding: gzip\r\n\r\n", "400");
        row("bad chunk", chunked + "x\r\n\r\n", "400");
        row("other expectation", post + "Expect: tea\r\n\r\n", "417");
        row("head at the limit", headOfSize(256), "GET h / ? ");
        row("head past the limit", headOfSize(257), "431");
        row("many short headers", get + QByteArray{"A: b\r\n"}.repeated(50), "431");
        row("endless target", "GET /" + QByteArray(300, 'a'), "414");
        row("long target", "GET /" + QByteArray(300, 'a') + " HTTP/1.1\r\nHost: h\r\n\r\n", "414");
        row("endless method", QByteArray(300, 'A'), "431");
        row("endless chunk header", chunked + "1;" + QByteArray(300, 'a'), "431");
        row("long trailer", chunked + "0\r\nA: " + QByteArray(300, 'a') + "\r\n\r\n", "431");
        row("long chunk header", chunked + "1;" + QByteArray(300, 'a') + "\r\na\r\n0\r\n\r\n",
            "431");
        row("body at the limit", post + "Content-Length: 32\r\n\r\n" + QByteArray(32, 'a'),
            "POST h / ? " + QByteArray(32, 'a'));
        row("body past the limit", post + "Content-Length: 33\r\n\r\n", "413");
        row("chunks past the limit", chunked + QByteArray{"3\r\nabc\r\n"}.repeated(11), "413");
    }

    void howeverTheBytesAreCut() {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, outcome);
        for (qsizetype pieceSize = 1; pieceSize <= bytes.size(); ++pieceSize) {
            QCOMPARE(refusalIn(bytes, pieceSize), outcome);
        }
    }

    void damagedBytesGiveRequestsOrAClientError() {
        const QByteArray sound = "POST /a%20?b HTTP/1.1\r\nHost: [::1]:8\r\n"
                                 "Transfer-Encoding: chunked\r\n\r\n2\r\nab\r\n0\r\n\r\n";
        QRandomGenerator random{2026};
        for (int round = 0; round < 5000; ++round) {
            QByteArray bytes = sound;
            bytes[random.bounded(bytes.size())] = static_cast<char>(random.bounded(256));
            bytes.remove(random.bounded(bytes.size()), random.bounded(3));
            const QByteArray outcome = refusalIn(bytes, 1 + random.bounded(bytes.size()));
            QVERIFY2(outcome.isEmpty() || outcome.contains(" /") || outcome == "400",
                     bytes.toPercentEncoding());
        }
    }

    void aRefusedRequestKeepsItsPath() {
        RequestReader reader{{}};
        reader.append("GET /api/v1/tables HTTP/1.1\r\nA: " + QByteArray(20'000, 'a'));
        QCOMPARE(reader.advance(), RequestReader::Step::Refused);
        QCOMPARE(reader.request().path, "/api/v1/tables");
    }

    void formsAndQueriesAreDecoded() {
        const Request request{.query = "table=a%2Fb&bare",
                              .body = "name=Ana+Mar%C3%ADa%2B%26%3D%2541&move=&odd=100%+x&move=2"};
        QCOMPARE(request.formField("name"), QString{"Ana María+&=%41"});
        QCOMPARE(request.formField("move"), QString{});
        QCOMPARE(request.formField("table"), std::nullopt);
        QCOMPARE(request.formField("odd"), QString{"100% x"});
        QCOMPARE(request.queryField("table"), QString{"a/b"});
        QCOMPARE(request.queryField("bare"), QString{});
    }

    void cookiesAreFoundByTheirWholeName() {
        const Request request{
            .headers = {{"cookie", "xgato=1; junk; gato=a=b"}, {"Cookie", "gato=2"}}};
        QCOMPARE(request.cookies("gato"), (QByteArrayList{"a=b", "2"}));
        QVERIFY(request.cookies("junk").isEmpty());
    }

    void theMediaTypeHasNoParameters() {
        const Request request{.headers = {{"Content-Type", "Application/JSON ; charset=utf-8"}}};
        QCOMPARE(request.mediaType(), "application/json");
        QCOMPARE(Request{}.mediaType(), "");
    }
};

QTEST_APPLESS_MAIN(ReaderTest)
#include "reader_test.moc"
