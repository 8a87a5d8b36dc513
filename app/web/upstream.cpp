#include "web/upstream.h"

#include "http/body_stream.h"
#include "http/system.h"
#include "web/backend.h"
#include "web/forwarding.h"

#include <QNetworkProxy>

namespace gato::web {
namespace {

using Step = http::MessageParser::Step;

constexpr qsizetype headLimit = 64 * 1024;
constexpr qint64 readBufferSize = 64 * 1024;
constexpr int clientLeft = 499; // Only ever logged; log readers know it from nginx.

bool isRead(const Visit& visit) {
    return visit.method == "GET" || visit.method == "HEAD";
}

} // namespace

Upstream::Upstream(Backend& backend)
    : QObject(&backend), backend_(backend),
      parser_(http::MessageParser::Kind::Responses, headLimit) {
    socket_.setProxy(QNetworkProxy::NoProxy);
    socket_.setReadBufferSize(readBufferSize);
    connect(&socket_, &QTcpSocket::connected, this,
            [this] { socket_.setSocketOption(QAbstractSocket::LowDelayOption, 1); });
    connect(&socket_, &QTcpSocket::readyRead, this, &Upstream::readOn);
    // Queued, because connecting and writing can fail within the call.
    connect(
        &socket_, &QTcpSocket::errorOccurred, this,
        [this] {
            serverGone_ = true;
            readOn();
        },
        Qt::QueuedConnection);
}

Upstream::~Upstream() {
    socket_.disconnect(this);
}

void Upstream::start(Exchange exchange) {
    parser_.restart(exchange.visit.method == "HEAD");
    exchange_ = std::move(exchange);
    heardAnything_ = false;
    hasHead_ = false;
    bodySize_ = 0;
    lastActive_ = Clock::now();
    if (!reused_) {
        socket_.connectToHost(backend_.route().host, backend_.route().port);
    }
    http::sendNow(socket_, exchange_->request);
}

void Upstream::readOn() {
    if (!exchange_) {
        retire(); // At rest, the server can only have closed or said something out of turn.
        return;
    }
    lastActive_ = Clock::now();
    // While the client lags, the socket's buffer fills, and TCP makes the server wait too.
    while (exchange_ && !(stream_ && stream_->isCongested()) && step()) {
    }
}

/// False if it has to wait for the server.
bool Upstream::step() {
    switch (parser_.advance()) {
    case Step::Head:
        takeHead();
        return true;
    case Step::Complete:
        if (hasHead_) {
            complete();
            return false;
        }
        parser_.restart(exchange_->visit.method == "HEAD");
        return true;
    case Step::NeedMore:
        break;
    default:
        fail(Failure::NotHttp);
        return false;
    }
    if (hasHead_) {
        passPiece();
    }
    if (!exchange_) {
        return false;
    }
    if (const qint64 available = socket_.bytesAvailable(); available > 0) {
        heardAnything_ = true;
        parser_.append(socket_.read(available));
        return true;
    }
    if (serverGone_) {
        onServerGone();
    }
    return false;
}

void Upstream::takeHead() {
    const auto& message = parser_.message();
    const QByteArray coding = message.headers.value("Transfer-Encoding");
    if (message.status < 100 || message.status == 101 ||
        !(coding.isEmpty() || http::sameWord(coding, "chunked"))) {
        fail(Failure::Unforwardable);
    }
    hasHead_ = message.status >= 200; // An interim answer is skipped.
}

http::Response Upstream::takeAnswerSoFar() {
    auto& message = parser_.message();
    bodySize_ += message.body.size();
    return {message.status, forwardedHeaders(message.headers, message.http10, backend_.route()),
            std::exchange(message.body, {})};
}

void Upstream::passPiece() {
    auto& message = parser_.message();
    if (stream_) {
        bodySize_ += message.body.size();
        stream_->write(std::exchange(message.body, {}));
        return;
    }
    stream_ = exchange_->responder.openBodyStream(takeAnswerSoFar(), message.contentLength);
    if (!stream_) {
        abandon();
        return;
    }
    connect(stream_, &http::BodyStream::drained, this, &Upstream::readOn);
    connect(stream_, &http::BodyStream::closed, this, &Upstream::abandon);
}

void Upstream::complete() {
    const auto& message = parser_.message();
    const http::Responder& responder = exchange_->responder;
    int status = message.status;
    if (stream_) {
        passPiece();
        stream_->finish();
    } else if (!responder.isWaiting()) {
        status = clientLeft;
    } else if (exchange_->visit.method == "HEAD") {
        responder.openBodyStream(takeAnswerSoFar(), message.contentLength);
    } else {
        responder.send(takeAnswerSoFar());
    }
    const bool keepAlive = message.keepAlive;
    endExchange(status);

    parser_.restart();
    const bool inStep =
        !parser_.hasInput() && socket_.bytesAvailable() == 0 && socket_.bytesToWrite() == 0;
    if (keepAlive && inStep && isConnected()) {
        reused_ = true;
        backend_.rest(this);
    } else {
        retire();
    }
}

void Upstream::onServerGone() {
    if (hasHead_ && parser_.endsWithStream()) {
        complete();
    } else if (reused_ && !heardAnything_ && isRead(exchange_->visit)) {
        // The server closed a kept connection just as it was used. Only a read is safe to repeat.
        backend_.forwardOnNewConnection(*std::exchange(exchange_, std::nullopt));
        retire();
    } else if (socket_.error() == QAbstractSocket::RemoteHostClosedError) {
        fail(Failure::Closed);
    } else {
        fail(Failure::Down);
    }
}

void Upstream::checkDeadline(Clock::time_point now) {
    const auto quiet = now - lastActive_;
    if (!exchange_) {
        if (quiet >= backend_.timeouts().idle) {
            retire();
        }
    } else if (!stream_ && !exchange_->responder.isWaiting()) {
        abandon();
    } else if (quiet >= backend_.timeouts().silence && !(stream_ && stream_->isCongested())) {
        fail(Failure::Silent);
    }
}

void Upstream::fail(Failure failure) {
    const auto page =
        failurePage(failure, backend_.route(), isRead(exchange_->visit), exchange_->languages);
    if (stream_) {
        stream_->abort();
    } else {
        exchange_->responder.send(page);
        bodySize_ = page.body.size();
    }
    endExchange(page.status);
    retire();
}

void Upstream::abandon() {
    if (exchange_) {
        endExchange(stream_ ? parser_.message().status : clientLeft);
        retire();
    }
}

void Upstream::endExchange(int status) {
    if (stream_) {
        stream_->disconnect(this);
        stream_.clear();
    }
    backend_.log().record(exchange_->visit, status, bodySize_);
    exchange_.reset();
}

void Upstream::retire() {
    socket_.disconnect(this);
    socket_.abort();
    backend_.forget(this);
    deleteLater();
}

} // namespace gato::web
