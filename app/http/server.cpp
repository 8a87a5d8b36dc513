#include "http/server.h"

#include "http/addresses.h"
#include "http/connection.h"
#include "http/system.h"

#include <QNetworkProxy>
#include <QTcpServer>
#include <QThread>

#include <algorithm>

namespace gato::http {

using namespace std::chrono_literals;

namespace {

// The rest of the program needs descriptors too: Qt aborts if a new thread can't have one.
qint64 descriptorsForClients() {
    const qint64 limit = descriptorLimit();
    return limit - std::min<qint64>(64 + QThread::idealThreadCount(), limit / 2);
}

} // namespace

class Server::Listener : public QTcpServer {
public:
    explicit Listener(Server* server) : QTcpServer(server), server_(server) {
        setProxy(QNetworkProxy::NoProxy);
        connect(this, &QTcpServer::acceptError, this, &Listener::recover);
    }

private:
    void incomingConnection(qintptr descriptor) override { server_->accept(descriptor); }

    // Out of descriptors, Qt stops accepting for good. It also keeps that error, and reports it
    // again after every later connection.
    void recover() {
        constexpr int wanted = 8;
        int freed = 0;
        const bool ranOut = isOutOfDescriptors();
        while (ranOut && freed < wanted && server_->dropMostExpendable()) {
            ++freed;
        }
        QTimer::singleShot(ranOut && freed == 0 ? 100ms : 0ms, this, [this] {
            if (isListening()) {
                resumeAccepting();
            }
        });
    }

    Server* server_;
};

Server::Server(Handler handler, const Limits& limits, QObject* parent)
    : QObject(parent), handler_(std::move(handler)),
      wordProblem_([](const Problem& problem, const Request&) {
          return Response::text(problem.status, problem.detail);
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

quint16 Server::port() const {
    return listener_->serverPort();
}

void Server::accept(qintptr descriptor) {
    auto socket = std::make_unique<QAbstractSocket>(QAbstractSocket::TcpSocket, nullptr);
    if (!socket->setSocketDescriptor(descriptor, QAbstractSocket::ConnectedState,
                                     QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        return;
    }
    const qint64 room = descriptorsForClients();
    while (connectionCount() >= room && dropMostExpendable()) {
    }
    const bool full = connectionCount() >= room ||
                      connectionCount() - std::ssize(turnedAway_) >= limits_.connections;
    auto* connection = new Connection(*this, socket.release());
    connections_.insert(connection);
    if (!sweep_->isActive()) {
        sweep_->start();
    }
    if (full) {
        turnedAway_.insert(connection);
        connection->turnAway();
    }
}

/// False if every connection is being served.
bool Server::dropMostExpendable() {
    const auto least = std::ranges::min_element(
        connections_, {}, [](const Connection* c) { return std::pair{c->worth(), c->since()}; });
    if (least == connections_.end() || (*least)->worth() == Connection::Worth::BeingServed) {
        return false;
    }
    (*least)->drop();
    return true;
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
