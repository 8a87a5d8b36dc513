#include "http/event_stream.h"

#include "http/body_stream.h"

namespace gato::http {

EventStream::EventStream(BodyStream* body, std::chrono::milliseconds pingInterval)
    : QObject(body), body_(body) {
    connect(body, &BodyStream::closed, this, &EventStream::closed);
    startTimer(pingInterval);
}

void EventStream::send(QByteArrayView event, QByteArrayView data) {
    QByteArray lines = data.toByteArray();
    lines.replace("\r\n", "\n").replace('\r', '\n').replace('\n', "\ndata: ");
    body_->write("event: " + event.toByteArray().simplified() + "\ndata: " + lines + "\n\n");
}

void EventStream::close() {
    body_->finish();
}

// A browser shows its script neither a comment nor an event without data.
void EventStream::timerEvent(QTimerEvent*) {
    send("ping", "{}");
}

} // namespace gato::http
