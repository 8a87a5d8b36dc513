#include "web/backend.h"

#include "web/forwarding.h"
#include "web/upstream.h"

namespace gato::web {

Backend::Backend(Route route, const Timeouts& timeouts, AccessLog& log)
    : route_(std::move(route)), timeouts_(timeouts), log_(log) {
    constexpr int checksPerTimeout = 30;
    sweep_.setInterval(std::min(timeouts.silence, timeouts.idle) / checksPerTimeout);
    connect(&sweep_, &QTimer::timeout, this, &Backend::checkDeadlines);
}

void Backend::forward(const http::Request& request, const http::Responder& responder) {
    Visit visit = log_.begin(request);
    Exchange exchange{forwardedRequest(request, visit.peer, route_), responder, std::move(visit),
                      request.headers.value("Accept-Language")};
    while (!resting_.empty()) {
        Upstream* upstream = resting_.back();
        resting_.pop_back();
        if (upstream->isConnected()) {
            upstream->start(std::move(exchange));
            return;
        }
    }
    forwardOnNewConnection(std::move(exchange));
}

void Backend::forwardOnNewConnection(Exchange exchange) {
    auto* upstream = new Upstream(*this);
    upstreams_.insert(upstream);
    upstream->start(std::move(exchange));
    if (!sweep_.isActive()) {
        sweep_.start();
    }
}

void Backend::forget(Upstream* upstream) {
    upstreams_.erase(upstream);
    std::erase(resting_, upstream);
}

void Backend::checkDeadlines() {
    const auto now = Upstream::Clock::now();
    for (Upstream* upstream : std::vector(upstreams_.begin(), upstreams_.end())) {
        upstream->checkDeadline(now);
    }
    if (upstreams_.empty()) {
        sweep_.stop();
    }
}

} // namespace gato::web
