#include "web/gateway.h"

#include "web/pages.h"

namespace gato::web {
namespace {

http::Response redirect(int status, const QByteArray& path, const http::Request& request) {
    return http::Response::redirect(status,
                                    request.query.isEmpty() ? path : path + '?' + request.query);
}

} // namespace

Gateway::Gateway(std::vector<Route> routes, AccessLog::Sink logSink, const Timeouts& timeouts)
    : routes_(std::move(routes)), log_(std::move(logSink)),
      server_(std::bind_front(&Gateway::handle, this)) {
    for (const Route& route : routes_) {
        backends_.push_back(std::make_unique<Backend>(route, timeouts, log_));
    }
    server_.setProblemWording([this](const http::Problem& problem, const http::Request& request) {
        return logged(request, http::Response::text(problem.status, problem.detail));
    });
}

void Gateway::handle(const http::Request& request, const http::Responder& responder) {
    for (const auto& backend : backends_) {
        const Route& route = backend->route();
        if (!route.covers(request.target)) {
            continue;
        }
        if (QByteArrayView{request.target}.sliced(route.prefix.size()).startsWith('/')) {
            backend->forward(request, responder);
        } else {
            // Without the slash, the page's relative links would leave the prefix.
            responder.send(logged(request, redirect(308, route.home(), request)));
        }
        return;
    }
    responder.send(logged(request, answerUnrouted(request)));
}

http::Response Gateway::answerUnrouted(const http::Request& request) const {
    if (request.path == u"/game.html" && routes_.size() == 1) {
        return redirect(307, routes_.front().prefix + "/game.html", request);
    }
    if (request.path != u"/") {
        return routesPage(404, routes_, request.headers.value("Accept-Language"));
    }
    if (!request.isRead()) {
        auto response = http::Response::text(405, "This page can only be read.");
        response.headers.add("Allow", "GET, HEAD");
        return response;
    }
    return routesPage(200, routes_, request.headers.value("Accept-Language"));
}

http::Response Gateway::logged(const http::Request& request, http::Response response) {
    log_.record(log_.begin(request), response.status,
                request.method == "HEAD" ? 0 : response.body.size());
    return response;
}

} // namespace gato::web
