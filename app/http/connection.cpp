// The life of a connection and its input. What it writes is in connection_output.cpp.
#include "http/connection.h"

#include "http/body_stream.h"
#include "http/server.h"
#include "http/system.h"

#include <QScopedValueRollback>
#include <QVariant>

namespace gato::http {
namespace {

constexpr qint64 largestRead = 32 * 1024;

Problem serverIsFull() {
    return {503, "too-many-connections",
            "The server has too many connections. Try again in a moment."};
}

QHostAddress peerOf(const QAbstractSocket& socket) {
    const QHostAddress peer = socket.peerAddress();
    bool isIPv4 = false;
    const quint32 ipv4 = peer.toIPv4Address(&isIPv4);
    return isIPv4 ? QHostAddress{ipv4} : peer;
}

} // namespace

Connection::Connection(Server& server, QAbstractSocket* socket)
    : QObject(&server), server_(server), socket_(socket), reader_(limits(), peerOf(*socket)) {
    socket->setParent(this);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QAbstractSocket::readyRead, this, &Connection::onReadable);
    connect(socket, &QAbstractSocket::bytesWritten, this, &Connection::onWritten);
    connect(socket, &QAbstractSocket::disconnected, this, &Connection::drop);
    enter(State::Idle);
}

const Limits& Connection::limits() const {
    return server_.limits_;
}

void Connection::enter(State state) {
    if (state_ == State::Gone) {
        return;
    }
    state_ = state;
    since_ = Clock::now();
}

Connection::Clock::time_point Connection::deadline() const {
    return since_ + (state_ == State::Reading     ? limits().request
                     : state_ == State::Answering ? limits().answer
                     : state_ == State::Draining  ? limits().drain
                                                  : limits().idle);
}

Connection::Worth Connection::worth() const {
    if (wantsRequest()) {
        return serial_ == 0 ? Worth::NeverServed : Worth::BetweenRequests;
    }
    if (state_ == State::Draining) {
        return Worth::Finished;
    }
    return input_ == Input::End ? Worth::MayHaveLeft : Worth::BeingServed;
}

// A client that has finished sending looks just like one that has left, so it gets its answers.
// Only events, which have no end of their own, end there.
void Connection::onReadable() {
    input_ = socket_->bytesAvailable() > 0 ? Input::Bytes : Input::End;
    if (input_ == Input::End && wasReset(socket_->socketDescriptor())) {
        drop();
    } else if (input_ == Input::End && state_ == State::Streaming && streamsEvents_) {
        receive();
    } else {
        serve();
    }
}

QByteArray Connection::receive() {
    // Reading the end closes the socket, with whatever it has yet to send.
    if (input_ == Input::Nothing || (input_ == Input::End && unsent_ > 0)) {
        return {};
    }
    input_ = Input::Nothing;
    QByteArray bytes = socket_->read(std::clamp<qint64>(socket_->bytesAvailable(), 1, largestRead));
    if (socket_->state() != QAbstractSocket::ConnectedState) {
        drop();
    }
    return bytes;
}

void Connection::serve() {
    if (serving_) {
        return;
    }
    const QScopedValueRollback guard{serving_, true};
    // A client that doesn't read its answers gets no more of them, so they can't pile up.
    while (wantsRequest() && (state_ == State::Reading || !isCongested()) && readOn()) {
    }
    if (state_ == State::Closing || state_ == State::Draining) {
        receive();
    }
}

/// Takes one step; false if it has to wait for the client.
bool Connection::readOn() {
    switch (reader_.advance()) {
    case RequestReader::Step::NeedMore:
        if (const QByteArray bytes = receive(); !bytes.isEmpty()) {
            reader_.append(bytes);
            return true;
        }
        if (state_ == State::Idle && reader_.hasInput()) {
            enter(State::Reading);
        }
        return false;
    case RequestReader::Step::Continue:
        write(QByteArrayLiteral("HTTP/1.1 100 Continue\r\n\r\n"));
        break;
    case RequestReader::Step::Ready:
        dispatch();
        break;
    case RequestReader::Step::Refused:
        refuse(reader_.problem());
        break;
    }
    return true;
}

void Connection::dispatch() {
    if (turnedAway_) {
        refuse(serverIsFull());
        return;
    }
    const Request& request = reader_.request();
    if (const QByteArray host = request.headers.value("Host"); host != checkedHost_) {
        if (const auto problem = server_.hosts_.check(host)) {
            refuse(*problem);
            return;
        }
        checkedHost_ = host;
    }
    keepAlive_ = reader_.keepAlive();
    enter(State::Answering);
    try {
        server_.handler_(request, Responder{this, ++serial_});
    } catch (const std::exception& error) {
        qWarning("A request failed: %s", error.what());
        if (state_ == State::Answering) {
            refuse({500, "internal-error", "The server failed to answer this request."});
        } else {
            drop();
        }
    }
    // Only now, since the handler may go on reading the request after it has answered.
    if (state_ == State::Idle) {
        reader_.restart();
    }
}

void Connection::endAnswer() {
    if (!keepAlive_) {
        enter(State::Closing);
        drainIfSent();
        return;
    }
    enter(State::Idle);
    if (!serving_) {
        reader_.restart();
        serveSoon();
    }
}

// From the event loop, so that no handler runs inside its own call to a Responder.
void Connection::serveSoon() {
    if (reader_.hasInput() || input_ != Input::Nothing) {
        QMetaObject::invokeMethod(this, &Connection::serve, Qt::QueuedConnection);
    }
}

// Closing with input unread would reset the connection, and could destroy the answer on its way.
void Connection::drainIfSent() {
    if (state_ == State::Closing && unsent_ == 0) {
        enter(State::Draining);
        finishSending(socket_->socketDescriptor());
        serveSoon();
    }
}

void Connection::refuse(const Problem& problem) {
    keepAlive_ = false;
    answer(server_.wordProblem_(problem, reader_.request()));
}

// It waits a moment for the request, which says whether to answer with a page or with JSON.
void Connection::turnAway() {
    turnedAway_ = true;
    QTimer::singleShot(std::chrono::milliseconds{100}, this, [this] {
        if (wantsRequest()) {
            refuse(serverIsFull());
        }
    });
}

void Connection::expire() {
    if (state_ == State::Reading) {
        reader_.refuse({408, "request-timeout",
                        QStringLiteral("The request didn't arrive whole within %1 s.")
                            .arg(std::chrono::duration<double>(limits().request).count())});
        refuse(reader_.problem());
    } else if (state_ == State::Answering) {
        refuse({503, "no-answer", "The server took too long to answer this request."});
    } else if (state_ == State::Streaming && unsent_ == 0) {
        enter(State::Streaming);
    } else {
        drop();
    }
}

void Connection::drop() {
    if (std::exchange(state_, State::Gone) == State::Gone) {
        return;
    }
    if (stream_ != nullptr) {
        std::exchange(stream_, nullptr)->detach();
    }
    socket_->disconnect(this);
    socket_->abort();
    server_.unsent_ -= std::exchange(unsent_, 0);
    server_.forget(this);
    deleteLater();
}

} // namespace gato::http
