#include "service/api/routes.h"

#include "formats/analysis_json.h"
#include "service/api/asked_game.h"
#include "service/secrets.h"

namespace gato::service::api {

void analysePosition(const ApiCall& call) {
    JsonFields fields{call.body};
    fields.allowOnly(gameFields());
    const auto game = askedGame(call, fields);
    if (!game) {
        return;
    }
    const auto device = call.lobby.store().deviceOf(keyOf(call.token()));
    if (const auto allowed = device ? call.admitSearch(*game, *device) : refusalIn(device);
        !allowed) {
        call.refuse(allowed.error());
        return;
    }
    const auto work = [game = *game](Engine& engine, Limits limits) {
        limits.time = std::chrono::seconds{2};
        return engine.analyse(game, limits);
    };
    auto* pending = new Exchange::Pending{call};
    pending->search = call.lobby.searches().start(
        {Purpose::Study, game->rules()}, work, [call, pending](const Result<Analysis>& analysis) {
            pending->deleteLater();
            analysis ? call.reply(200, analysisJson(*analysis)) : call.refuse(analysis.error());
        });
}

} // namespace gato::service::api
