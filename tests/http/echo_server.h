#pragma once

#include "http/event_stream.h"
#include "http/raw_client.h"
#include "http/server.h"

namespace gato::test {

/// A server on loopback that answers `METHOD path body`. It holds `/later` unanswered, and makes
/// `/events` a stream.
struct EchoServer {
    explicit EchoServer(const http::Limits& limits = {})
        : server(std::bind_front(&EchoServer::handle, this), limits) {
        server.listen(QHostAddress::LocalHost, 0).value();
    }

    void handle(const http::Request& request, const http::Responder& responder) {
        requests.append(request);
        if (request.path == u"/later") {
            held.append(responder);
        } else if (request.path == u"/events") {
            streams.append(responder.openEventStream());
        } else if (request.path == u"/throw") {
            throw std::runtime_error("as asked");
        } else {
            responder.send({.body = request.method + ' ' + request.path.toUtf8() + ' ' +
                                    request.body + padding});
        }
    }

    quint16 port() const { return server.port(); }

    /// Returns once the server has dealt with all that it had been sent, which is before the
    /// request of a client that comes later.
    bool catchesUp() {
        const bool answered = RawClient{port()}.ask(requestOf("HEAD /last")).status == 200;
        requests.removeIf([](const http::Request& request) { return request.path == u"/last"; });
        return answered;
    }

    /// Has `client` ask for `/later`, and gives the means to answer it.
    http::Responder hold(RawClient& client) {
        client.send(requestOf("GET /later"));
        return waitUntil([&] { return !held.isEmpty(); }) ? held.takeFirst() : http::Responder{};
    }

    QPointer<http::EventStream> stream(RawClient& client) {
        client.send(requestOf("GET /events"));
        return client.receives("\r\n\r\n") ? streams.value(streams.size() - 1) : nullptr;
    }

    QList<http::Request> requests;
    QList<http::Responder> held;
    QList<QPointer<http::EventStream>> streams;
    QByteArray padding;
    http::Server server;
};

} // namespace gato::test
