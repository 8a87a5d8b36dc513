#pragma once

#include "http/message_parser.h"
#include "http/system.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

#ifdef Q_OS_WIN
#include <winsock2.h>
#else
#include <sys/socket.h>
#endif

namespace gato::test {

/// Runs the event loop until `done`, without the naps of QTest::qWaitFor. False after `timeout`.
template <typename Predicate>
bool waitUntil(Predicate done, std::chrono::milliseconds timeout = std::chrono::seconds{20}) {
    const QDeadlineTimer deadline{timeout};
    QTimer tick;
    tick.start(5);
    while (!done()) {
        if (deadline.hasExpired()) {
            return false;
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

inline QByteArray requestOf(const QByteArray& line, const QByteArray& headers = {},
                            const QByteArray& body = {}) {
    const QByteArray length = "Content-Length: " + QByteArray::number(body.size()) + "\r\n";
    return line + " HTTP/1.1\r\nHost: localhost\r\n" + headers + (body.isEmpty() ? "" : length) +
           "\r\n" + body;
}

/// A client on loopback that sends exactly the bytes it is given, and reads only when asked to.
class RawClient {
public:
    using Reply = http::MessageParser::Message;

    explicit RawClient(quint16 port,
                       std::unique_ptr<QTcpSocket> socket = std::make_unique<QTcpSocket>())
        : socket_(std::move(socket)) {
        socket_->setProxy(QNetworkProxy::NoProxy);
        socket_->setReadBufferSize(64 * 1024);
        socket_->connectToHost(QHostAddress::LocalHost, port);
        socket_->waitForConnected();
    }

    void send(const QByteArray& bytes) {
        socket_->write(bytes);
        socket_->flush();
    }

    /// The next whole reply, or one with status 0. `bodiless` if it answers a HEAD.
    Reply reply(bool bodiless = false) {
        using Step = http::MessageParser::Step;
        parser_.restart(bodiless);
        Step step = Step::NeedMore;
        waitUntil([&] {
            read();
            while ((step = parser_.advance()) == Step::Head) {
            }
            return step != Step::NeedMore || isClosed();
        });
        return step == Step::Complete || parser_.endsWithStream() ? parser_.message() : Reply{};
    }

    Reply ask(const QByteArray& request) {
        send(request);
        return reply(request.startsWith("HEAD"));
    }

    /// Waits until `text` is among all that has arrived.
    bool receives(const QByteArray& text) {
        waitUntil([&] { return read().contains(text) || isClosed(); });
        return received_.contains(text);
    }

    bool getsClosed() {
        return waitUntil([&] {
            read();
            return isClosed();
        });
    }

    /// All that has arrived so far.
    const QByteArray& read() {
        if (socket_->bytesAvailable() > 0) {
            const QByteArray bytes = socket_->readAll();
            received_ += bytes;
            parser_.append(bytes);
        }
        return received_;
    }

    /// Says that it will send nothing more, and goes on reading.
    void halfClose() { http::finishSending(socket_->socketDescriptor()); }

    /// Leaves by a reset, which nobody can take for a half-close.
    void vanish() {
        const linger none{1, 0};
        ::setsockopt(static_cast<int>(socket_->socketDescriptor()), SOL_SOCKET, SO_LINGER,
                     reinterpret_cast<const char*>(&none), sizeof none);
        socket_->abort();
    }

    bool isClosed() const { return socket_->state() == QAbstractSocket::UnconnectedState; }
    QTcpSocket& socket() { return *socket_; }

private:
    std::unique_ptr<QTcpSocket> socket_;
    http::MessageParser parser_{http::MessageParser::Kind::Responses, 64 * 1024};
    QByteArray received_;
};

} // namespace gato::test
