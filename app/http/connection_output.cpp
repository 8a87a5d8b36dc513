// What a connection writes, and how much of it may wait for the client.
#include "http/body_stream.h"
#include "http/connection.h"
#include "http/server.h"
#include "http/wire.h"

namespace gato::http {
namespace {

constexpr qsizetype usualHeadSize = 512;
constexpr qint64 congestionSize = 64 * 1024;

bool forbidsBody(int status) {
    return status == 204 || status == 304;
}

} // namespace

bool Connection::carriesBody(const Response& response) const {
    return !forbidsBody(response.status) && reader_.request().method != "HEAD";
}

QByteArray Connection::headOf(const Response& response, std::optional<quint64> length) const {
    const bool http10 = reader_.request().http10;
    QByteArray out;
    out.reserve(usualHeadSize + response.body.size());
    wire::appendStatusLine(out, response.status);
    if (!response.headers.contains("Date")) {
        wire::appendHeader(out, "Date", wire::date());
    }
    for (const Header& header : response.headers) {
        if (!wire::isFraming(header)) {
            wire::appendHeader(out, header.name, header.value);
        }
    }
    if (!forbidsBody(response.status)) {
        if (length) {
            wire::appendContentLength(out, *length);
        } else if (!http10) {
            out.append("Transfer-Encoding: chunked\r\n");
        }
    }
    out.append(!keepAlive_ ? "Connection: close\r\n\r\n"
               : http10    ? "Connection: keep-alive\r\n\r\n"
                           : "\r\n");
    return out;
}

void Connection::answer(const Response& response) {
    QByteArray out = headOf(response, response.body.size());
    if (carriesBody(response)) {
        out.append(response.body);
    }
    write(out);
    endAnswer();
}

BodyStream* Connection::beginBody(const Response& start, std::optional<quint64> length) {
    // HTTP/1.0 has no chunks: there, a body of unknown length ends with the connection.
    chunked_ = !length && !reader_.request().http10;
    keepAlive_ = keepAlive_ && (length || chunked_);
    QByteArray out = headOf(start, length);
    if (!carriesBody(start)) {
        write(out);
        endAnswer();
        return nullptr;
    }
    enter(State::Streaming);
    streamsEvents_ = start.headers.value("Content-Type").startsWith("text/event-stream");
    stream_ = new BodyStream(this);
    appendPiece(out, start.body);
    write(out);
    return stream_;
}

void Connection::appendPiece(QByteArray& out, const QByteArray& piece) const {
    if (!chunked_) {
        out.append(piece);
    } else if (!piece.isEmpty()) {
        out.append(QByteArray::number(piece.size(), 16))
            .append("\r\n")
            .append(piece)
            .append("\r\n");
    }
}

void Connection::writeBody(const QByteArray& bytes) {
    QByteArray out;
    appendPiece(out, bytes);
    write(out);
}

void Connection::finishBody() {
    std::exchange(stream_, nullptr)->detach();
    if (chunked_) {
        write(QByteArrayLiteral("0\r\n\r\n"));
    }
    endAnswer();
}

void Connection::write(const QByteArray& bytes) {
    if (state_ == State::Gone || bytes.isEmpty()) {
        return;
    }
    // As a copy: Qt would keep a QByteArray itself, with spare room that no limit counts.
    const bool failed = socket_->write(bytes.constData(), bytes.size()) < 0;
    countUnsent();
    if (failed || unsent_ > limits().unsentPerClient) {
        drop();
    }
    server_.shedSlowest();
}

void Connection::countUnsent() {
    const qint64 now = state_ == State::Gone ? 0 : socket_->bytesToWrite();
    server_.unsent_ += now - std::exchange(unsent_, now);
}

bool Connection::isCongested() const {
    return unsent_ > std::min(congestionSize, limits().unsentPerClient / 2);
}

void Connection::onWritten() {
    const bool wasCongested = isCongested();
    countUnsent();
    if (state_ == State::Idle || state_ == State::Streaming || state_ == State::Closing) {
        enter(state_); // A client that is still reading is not idle.
    }
    drainIfSent();
    if (isCongested()) {
        return;
    }
    if (stream_ == nullptr) {
        serveSoon();
    } else if (wasCongested) {
        emit stream_->drained();
    }
}

} // namespace gato::http
