#include "http/responder.h"

#include "http/connection.h"
#include "http/event_stream.h"

namespace gato::http {

Responder::Responder(Connection* connection, quint64 serial)
    : connection_(connection), serial_(serial) {}

Connection* Responder::waiting() const {
    auto* connection = static_cast<Connection*>(connection_.data());
    return connection != nullptr && connection->awaits(serial_) ? connection : nullptr;
}

bool Responder::mayHaveLeft() const {
    const Connection* connection = waiting();
    return connection == nullptr || connection->worth() == Connection::Worth::MayHaveLeft;
}

void Responder::send(const Response& response) const {
    if (Connection* connection = waiting()) {
        connection->answer(response);
    }
}

EventStream* Responder::openEventStream(Headers headers) const {
    Connection* connection = waiting();
    if (connection == nullptr) {
        return nullptr;
    }
    headers.set("Content-Type", "text/event-stream");
    headers.set("Cache-Control", "no-store");
    headers.set("X-Accel-Buffering", "no");
    BodyStream* body = connection->beginBody({.headers = std::move(headers)}, std::nullopt);
    return body != nullptr ? new EventStream(body, connection->limits().ping) : nullptr;
}

BodyStream* Responder::openBodyStream(const Response& start, std::optional<quint64> length) const {
    Connection* connection = waiting();
    return connection != nullptr ? connection->beginBody(start, length) : nullptr;
}

} // namespace gato::http
