#pragma once

#include <QObject>

namespace gato::http {

class Connection;

/// The body of a response that is sent piece by piece. Its connection owns it, and deletes it some
/// time after it has ended; until then every call is safe. Keep it in a QPointer.
class BodyStream : public QObject {
    Q_OBJECT

public:
    void write(const QByteArray& bytes);
    /// Ends the body in good order.
    void finish();
    /// Breaks the connection, so that the client can tell that the body is incomplete.
    void abort();

    bool isOpen() const { return connection_ != nullptr; }
    /// Whether the client lags. A writer that can wait should, until `drained`.
    bool isCongested() const;

signals:
    void drained();
    /// The stream has ended, at either side. Comes from the event loop, never from within a call.
    void closed();

private:
    friend class Connection;
    explicit BodyStream(Connection* connection);
    void detach();

    Connection* connection_;
};

} // namespace gato::http
