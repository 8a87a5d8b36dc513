#pragma once

#include "http/responder.h"
#include "web/access_log.h"
#include "web/route.h"

#include <unordered_set>

namespace gato::web {

class Upstream;
struct Exchange;

struct Timeouts {
    /// How long an application server may say nothing; past it, 504.
    std::chrono::milliseconds silence = std::chrono::seconds{30};
    /// How long an unused connection is kept. Shorter than the server's, so that we close first.
    std::chrono::milliseconds idle = std::chrono::seconds{30};
};

/// The application server of one route, and the connections to it. It remembers no failure, so
/// the first request after the server is back gets through.
class Backend : public QObject {
public:
    Backend(Route route, const Timeouts& timeouts, AccessLog& log);

    void forward(const http::Request& request, const http::Responder& responder);

    const Route& route() const { return route_; }

private:
    friend class Upstream;

    const Timeouts& timeouts() const { return timeouts_; }
    AccessLog& log() { return log_; }
    void forwardOnNewConnection(Exchange exchange);
    void rest(Upstream* upstream) { resting_.push_back(upstream); }
    void forget(Upstream* upstream);
    void checkDeadlines();

    Route route_;
    Timeouts timeouts_;
    AccessLog& log_;
    QTimer sweep_;
    std::unordered_set<Upstream*> upstreams_;
    std::vector<Upstream*> resting_; ///< The latest is used first, so that spare ones time out.
};

} // namespace gato::web
