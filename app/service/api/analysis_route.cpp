#include "service/api/routes.h"

#include "formats/analysis_json.h"
#include "service/api/asked_game.h"
#include "service/studying.h"

namespace gato::service::api {

void analysePosition(const ApiCall& call) {
    JsonFields fields{call.body};
    fields.allowOnly(gameFields());
    const auto game = askedGame(call, fields);
    if (!game) {
        return;
    }
    const auto work = [game = *game](Engine& engine, const Limits& limits) {
        return analyseBriefly(engine, game, limits);
    };
    const auto answer = [call](const Result<Analysis>& analysis) {
        if (analysis) {
            call.reply(200, analysisJson(*analysis));
        } else {
            call.refuse(analysis.error());
        }
    };
    auto started = checkStudy(call.lobby, game->rules());
    started = started ? searchFor(call, game->rules(), work, answer) : started;
    if (!started) {
        call.refuse(started.error());
    }
}

} // namespace gato::service::api
