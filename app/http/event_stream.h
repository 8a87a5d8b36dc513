#pragma once

#include <QObject>

#include <chrono>

namespace gato::http {

class BodyStream;

/// Server-sent events to one client, with a `ping` event at intervals. It deletes itself once
/// closed, so make it the context of the connections that feed it, or keep it in a QPointer.
class EventStream : public QObject {
    Q_OBJECT

public:
    /// `data` may have several lines. Does nothing once the client has gone.
    void send(QByteArrayView event, QByteArrayView data);
    void close();

signals:
    /// The stream has ended, at either side. Comes from the event loop, never from within a call.
    void closed();

private:
    friend class Responder;
    EventStream(BodyStream* body, std::chrono::milliseconds pingInterval);
    void timerEvent(QTimerEvent* event) override;

    BodyStream* body_;
};

} // namespace gato::http
