#include "http/body_stream.h"

#include "http/connection.h"

namespace gato::http {

BodyStream::BodyStream(Connection* connection)
    : QObject(connection->parent()), connection_(connection) {}

void BodyStream::write(const QByteArray& bytes) {
    if (isOpen()) {
        connection_->writeBody(bytes);
    }
}

void BodyStream::finish() {
    if (isOpen()) {
        connection_->finishBody();
    }
}

void BodyStream::abort() {
    if (isOpen()) {
        connection_->drop();
    }
}

bool BodyStream::isCongested() const {
    return isOpen() && connection_->isCongested();
}

void BodyStream::detach() {
    connection_ = nullptr;
    QMetaObject::invokeMethod(
        this,
        [this] {
            deleteLater();
            emit closed();
        },
        Qt::QueuedConnection);
}

} // namespace gato::http
