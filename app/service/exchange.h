#pragma once

#include "http/responder.h"
#include "search/search_pool.h"
#include "service/lobby/lobby.h"
#include "service/problem.h"

namespace gato::service {

/// A request and the right to answer it. A route that answers later keeps a copy.
struct Exchange {
    Lobby& lobby;
    QObject& waits; ///< The parent of whatever waits on this request's behalf.
    http::Request request;
    http::Responder responder;

    [[nodiscard]] const Wording& words() const { return wordingOf(request); }

    void fail(const Problem& problem) const;
    void refuse(const Refusal& refusal) const;
    void notFound() const;
    /// `allowed` is like `GET, HEAD`.
    void wrongMethod(const QByteArray& allowed) const;

    /// Whether the engine may be asked anything under `rules`, and has room for it.
    [[nodiscard]] Refusable<> checkRoomToSearch(const Rules& rules) const;
    /// The same for `position`, and someone on `device`. If so,
    /// it is counted wherever it is advice.
    [[nodiscard]] Refusable<> admitSearch(const Game& position, const Device& device) const;
    /// Deletes `searcher` once the client has gone. One that only may have is refused as soon as
    /// its search keeps another waiting.
    void endWithClient(QObject* searcher) const;

    /// Holds a search of this request's. Its owner is to be deleted once it has answered.
    struct Pending : QObject {
        explicit Pending(const Exchange& exchange) : QObject(&exchange.waits) {
            exchange.endWithClient(this);
        }
        Search search;
    };
};

} // namespace gato::service
