#pragma once

#include "http/hosts.h"
#include "http/request.h"
#include "http/responder.h"
#include "http/server_limits.h"

#include <QTimer>

#include <expected>
#include <functional>
#include <unordered_set>

class QTcpServer;

namespace gato::http {

struct ListenError {
    bool portInUse = false;
    QString message; ///< `Can't listen on 127.0.0.1:8080: the port is in use`.
};

/// An HTTP/1.1 server on the thread that made it. Requests that are malformed, past a limit or for
/// an unknown `Host` never reach the handler.
class Server : public QObject {
public:
    /// The request lives only during the call. A handler may close its server, but not delete it.
    using Handler = std::function<void(const Request&, Responder)>;
    /// The request holds what was understood of it, which may be nothing but the peer.
    using ProblemWording = std::function<Response(const Problem&, const Request&)>;

    explicit Server(Handler handler, const Limits& limits = {}, QObject* parent = nullptr);
    ~Server() override;

    /// Names to answer to besides IP addresses, `localhost` and this machine's own.
    void setAllowedHosts(const QStringList& names) { hosts_ = HostPolicy{names}; }
    /// By default, a problem is its detail as plain text.
    void setProblemWording(ProblemWording wording) { wordProblem_ = std::move(wording); }

    /// Port 0 picks a free one. A server that is listening already is closed first.
    std::expected<void, ListenError> listen(const QHostAddress& address, quint16 port);
    /// Closes the port and every connection.
    void close();

    quint16 port() const;
    int connectionCount() const { return static_cast<int>(connections_.size()); }

private:
    friend class Connection;
    class Listener;

    void accept(qintptr descriptor);
    bool dropMostExpendable();
    void forget(Connection* connection);
    void expireOverdue();
    void shedSlowest();

    Handler handler_;
    ProblemWording wordProblem_;
    Limits limits_;
    HostPolicy hosts_;
    QTcpServer* listener_;
    QTimer* sweep_;
    std::unordered_set<Connection*> connections_;
    std::unordered_set<Connection*> turnedAway_; ///< Those of `connections_` past the limit.
    qint64 unsent_ = 0;
};

} // namespace gato::http
