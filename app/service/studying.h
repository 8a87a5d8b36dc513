#pragma once

#include "service/exchange.h"

// Searches that belong to no table, for the API and the pages alike.
namespace gato::service {

/// Whether positions under `rules` may be studied here, and if not, why.
Refusable<> checkStudy(Lobby& lobby, const Rules& rules);

/// Asks the coach of `live`, unless the whole lobby gives no advice.
Refusable<> askForHint(const Lobby& lobby, LiveTable& live, const Sender& sender);

/// Has `work(Engine&, Limits)` run on another thread, and then calls `answer` with its result. If
/// too many such searches wait, it is refused.
template <typename Work, typename Answer>
Refusable<> searchFor(const Exchange& exchange, const Rules& rules, const Work& work,
                      const Answer& answer) {
    /// Holds the search until it has been answered.
    struct Pending : QObject {
        using QObject::QObject;

        Search search;
    };

    SearchPool& pool = exchange.lobby.searches();
    const Claim claim{Purpose::Study, rules};
    if (pool.isBackedUp(claim)) {
        return std::unexpected(TableError::Busy);
    }
    auto* pending = new Pending{&exchange.waits};
    pending->search = pool.start(
        claim,
        [work, rules, &engines = pool.engines()](const Limits& limits) {
            return engines.use(rules, [&](Engine& engine) { return work(engine, limits); });
        },
        [answer, pending](const auto& result) {
            pending->deleteLater();
            answer(result);
        });
    return {};
}

/// Every move's value, from as long a search as a server gives.
Result<Analysis> analyseBriefly(Engine& engine, const Game& game, Limits limits);

} // namespace gato::service
