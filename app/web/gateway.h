#pragma once

#include "http/server.h"
#include "web/backend.h"

namespace gato::web {

/// The web server: hands each request to the application server of its prefix, and logs it.
class Gateway {
public:
    /// `routes` come longest prefix first, as `parseRoutes` gives them.
    Gateway(std::vector<Route> routes, AccessLog::Sink logSink, const Timeouts& timeouts = {});

    http::Server& server() { return server_; }

private:
    void handle(const http::Request& request, const http::Responder& responder);
    http::Response answerUnrouted(const http::Request& request) const;
    http::Response logged(const http::Request& request, http::Response response);

    std::vector<Route> routes_;
    AccessLog log_;
    std::vector<std::unique_ptr<Backend>> backends_;
    http::Server server_;
};

} // namespace gato::web
