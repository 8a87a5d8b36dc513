#include "http/server.h"

#include "http/addresses.h"
#include "http/connection.h"

#include <QNetworkProxy>
#include <QTcpServer>

#include <algorithm>

namespace gato::http {

using namespace std::chrono_literals;

class Server::Listener : public QTcpServer {
public:
    explicit Listener(Server* server) : QTcpServer(server), server_(server) {
        setProxy(QNetworkProxy::NoProxy);
        // Out of descriptors, Qt stops accepting for good. Some will be free again soon.
        connect(this, &QTcpServer::acceptError, this, [this] {
            QTimer::singleShot(100ms, this, [this] {
                if (isListening()) {
                    resumeAccepting();
                }
            });
        });
    }

private:
    void incomingConnection(qintptr descriptor) override { server_->accept(descriptor); }

    Server* server_;
};

Server::Server(Handler handler, const Limits& limits, QObject* parent)
    : QObject(parent), handler_(std::move(handler)),
      wordRefusal_([](const Refusal& refusal, const Request&) {
          return Response::text(refusal.status, refusal.detail);
      }),
      limits_(limits), listener_(new Listener(this)), sweep_(new QTimer(this)) {
    listener_->setListenBacklogSize(limits.backlog);
    // One timer for every deadline, so that a request costs none.
    sweep_->setInterval(std::min({limits.request, limits.answer, limits.idle, limits.drain}) / 4);
    connect(sweep_, &QTimer::timeout, this, &Server::expireOverdue);
}

Server::~Server() {
    close();
}

std::expected<void, ListenError> Server::listen(const QHostAddress& address, quint16 port) {
    close();
    if (listener_->listen(address, port)) {
        return {};
    }
    const bool inUse = listener_->serverError() == QAbstractSocket::AddressInUseError;
    const QString cause = inUse ? "the port is in use" : listener_->errorString().toLower();
    return std::unexpected(ListenError{
        inUse, QStringLiteral("Can't listen on %1: %2").arg(authorityOf(address, port), cause)});
}

void Server::close() {
    listener_->close();
    while (!connections_.empty()) {
        (*connections_.begin())->drop();
    }
}

bool Server::isListening() const {
    return listener_->isListening();
}

QHostAddress Server::address() const {
    return listener_->serverAddress();
}

quint16 Server::port() const {
    return listener_->serverPort();
}

void Server::accept(qintptr descriptor) {
    auto socket = std::make_unique<QTcpSocket>();
    if (!socket->setSocketDescriptor(descriptor)) {
        return;
    }
    const bool full = connectionCount() - std::ssize(turnedAway_) >= limits_.connections;
    auto* connection = new Connection(*this, socket.release());
    connections_.insert(connection);
    if (!sweep_->isActive()) {
        sweep_->start();
    }
    if (full) {
        turnedAway_.insert(connection);
        connection->refuse({503, "too-many-connections",
                            "The server has too many connections. Try again in a moment."});
    }
}

void Server::forget(Connection* connection) {
    connections_.erase(connection);
    turnedAway_.erase(connection);
}

void Server::expireOverdue() {
    const auto now = Connection::Clock::now();
    std::vector<Connection*> overdue;
    std::ranges::copy_if(connections_, std::back_inserter(overdue),
                         [&](const Connection* c) { return c->deadline() <= now; });
    for (Connection* connection : overdue) {
        connection->expire();
    }
    if (connections_.empty()) {
        sweep_->stop();
    }
}

void Server::shedSlowest() {
    while (unsent_ > limits_.unsentInAll) {
        (*std::ranges::max_element(connections_, {}, &Connection::unsent))->drop();
    }
}

} // namespace gato::http
