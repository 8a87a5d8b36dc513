#pragma once

#include "http/server.h"
#include "service/lobby/lobby.h"

namespace gato::service {

struct Site;

/// The page and the REST API for the tables of a lobby, on an HTTP server of its own.
class Service {
public:
    /// `lobby` must outlive it. Nothing is served until server() is told to listen.
    explicit Service(Lobby& lobby, const http::Limits& limits = {});
    ~Service();

    [[nodiscard]] http::Server& server() { return server_; }

private:
    void answer(const http::Request& request, const http::Responder& responder);

    Lobby& lobby_;
    std::unique_ptr<Site> site_;
    QObject waits_;
    http::Server server_;
};

} // namespace gato::service
