#include "service/studying.h"

#include "model/help.h"

namespace gato::service {

Refusable<> checkStudy(Lobby& lobby, const Rules& rules) {
    const auto shared = lobby.sharedId();
    return shared ? checkAnalysis(lobby.find(*shared).value()->state(), rules)
                  : lobby.checkAdvice();
}

Refusable<> askForHint(const Lobby& lobby, LiveTable& live, const Sender& sender) {
    const auto allowed = lobby.checkAdvice();
    return allowed ? live.coach.askForHint(sender) : allowed;
}

Result<Analysis> analyseBriefly(Engine& engine, const Game& game, Limits limits) {
    limits.time = std::chrono::seconds{2};
    return engine.analyse(game, limits);
}

} // namespace gato::service
