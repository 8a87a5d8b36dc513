// The input is all that one peer sends: read as requests, read as the responses that gato-web
// relays, and sent to a real server on loopback.

#include "fuzz/application.h"
#include "fuzz/target.h"
#include "http/echo_server.h"
#include "http/request_reader.h"

using namespace gato::fuzz;
using namespace gato::http;
using namespace gato::test;

namespace {

// Small, so that a short input reaches them.
constexpr Limits limits{.head = 400, .body = 200};

struct Reading {
    QList<Request> requests;
    bool refused = false;
};

Reading readRequests(const QByteArray& stream, qsizetype pieceSize) {
    RequestReader reader{limits};
    Reading reading;
    for (qsizetype offset = 0; !reading.refused;) {
        switch (reader.advance()) {
        case RequestReader::Step::NeedMore:
            if (offset >= stream.size()) {
                return reading;
            }
            reader.append(stream.mid(std::exchange(offset, offset + pieceSize), pieceSize));
            break;
        case RequestReader::Step::Continue:
            break;
        case RequestReader::Step::Ready:
            reading.requests.append(reader.request());
            reader.restart();
            break;
        case RequestReader::Step::Refused:
            require(reader.problem().status / 100 == 4, "a refusal blames the client");
            reading.refused = true;
            break;
        }
    }
    return reading;
}

void checkRequest(const Request& request) {
    require(request.body.size() <= limits.body, "a body keeps within the limit");
    require(request.target.startsWith('/'), "a target is a path");
    QByteArray head = request.method + request.target;
    for (const Header& header : request.headers) {
        head += header.name + header.value;
    }
    require(!head.contains('\r') && !head.contains('\n') && !head.contains('\0'),
            "nothing that gato-web passes on can begin another line");
}

bool isSame(const Request& a, const Request& b) {
    return a.method == b.method && a.target == b.target && a.body == b.body;
}

void readResponses(const QByteArray& stream) {
    using Step = MessageParser::Step;
    MessageParser parser{MessageParser::Kind::Responses, limits.head};
    parser.append(stream);
    for (Step step = parser.advance(); step == Step::Head || step == Step::Complete;
         step = parser.advance()) {
        if (step == Step::Complete) {
            const auto& message = parser.message();
            require(!message.contentLength ||
                        std::cmp_less_equal(message.body.size(), *message.contentLength),
                    "a body is no longer than its length");
            parser.restart();
        }
    }
}

void checkAnswers(const QByteArray& stream, const QList<Request>& requests) {
    static auto* echo = new EchoServer{limits};
    RawClient client{echo->port()};
    client.send(stream);
    for (const Request& request : requests) {
        if (request.path == u"/later" || request.path == u"/events") {
            break;
        }
        const bool bodiless = request.method == "HEAD";
        auto reply = client.reply(bodiless);
        reply = reply.status == 100 ? client.reply(bodiless) : reply;
        require(reply.status != 0, "each request is answered");
        require(reply.status != 200 || bodiless ||
                    reply.body == request.method + ' ' + request.path.toUtf8() + ' ' + request.body,
                "answers come in the order of the requests");
        if (!reply.keepAlive) {
            break;
        }
    }
    client.vanish();
    require(waitUntil([] { return echo->server.connectionCount() == 0; }),
            "a connection ends when its client has gone");
    echo->requests.clear();
    echo->held.clear();
    echo->streams.clear();
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    startApplication();
    const QByteArray stream = bytesOf(textOf(data, size));
    readResponses(stream);

    const Reading whole = readRequests(stream, stream.size());
    std::ranges::for_each(whole.requests, checkRequest);
    const Reading trickled = readRequests(stream, 1 + stream.size() % 7);
    require(std::ranges::equal(whole.requests, trickled.requests, isSame),
            "a stream holds the same requests however it is cut up");
    if (!whole.requests.isEmpty()) {
        checkAnswers(stream, whole.requests);
    }
    return 0;
}
