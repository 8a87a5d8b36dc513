#pragma once

#include "http/response.h"

#include <QPointer>

#include <optional>

namespace gato::http {

class BodyStream;
class Connection;
class EventStream;

/// The right to answer one request, at once or later, on the server's thread. Copies are cheap.
/// The first answer counts; any other, or one to a client that has gone, does nothing.
class Responder {
public:
    Responder() = default;

    /// Whether the client is unanswered, and not known to have gone.
    bool isWaiting() const { return waiting() != nullptr; }

    /// Whether it has finished sending, which looks just like having gone.
    bool mayHaveLeft() const;
    void send(const Response& response) const;

    /// Answers 200 with an event stream. Null if there is nobody to send events to: the client has
    /// gone, or asked with HEAD and has been answered.
    EventStream* openEventStream(Headers headers = {}) const;

    /// Sends `start`, whose body is the first piece of one that is `length` bytes long in all, if
    /// that is known. Null if the client has gone or the answer can have no body.
    BodyStream* openBodyStream(const Response& start, std::optional<quint64> length = {}) const;

private:
    friend class Connection;
    Responder(Connection* connection, quint64 serial);
    Connection* waiting() const;

    QPointer<QObject> connection_;
    quint64 serial_ = 0;
};

} // namespace gato::http
