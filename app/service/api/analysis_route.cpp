#include "service/api/routes.h"

#include "formats/analysis_json.h"
#include "formats/game_json.h"
#include "model/help.h"
#include "service/api/asked_rules.h"

namespace gato::service::api {

using namespace Qt::StringLiterals;

namespace {

constexpr std::chrono::seconds analysisTime{2};

/// The position that the body asks about; if there is none, the call has been answered.
std::optional<Game> askedPosition(const ApiCall& call) {
    JsonFields fields{call.body};
    fields.allowOnly({u"rules"_s, u"preset"_s, u"moves"_s});
    const QJsonArray moves = fields.list(u"moves"_s).value_or(QJsonArray{});
    const auto rules = askedRules(call, fields);
    if (!rules) {
        return std::nullopt;
    }
    Game game{*rules};
    for (const auto& move : moves) {
        const std::string text = moveText(move).toStdString();
        if (const auto played = game.play(text); !played) {
            Problem problem = problemOf(played.error(), call.words());
            problem.detail = call.words().badMove({game.moves().size(), text, played.error()});
            call.fail(problem);
            return std::nullopt;
        }
    }
    return game;
}

Refusable<> checkAllowed(Lobby& lobby, const Game& game) {
    if (const auto shared = lobby.sharedId()) {
        if (const auto allowed = checkAnalysis(lobby.find(*shared).value()->state(), game.rules());
            !allowed) {
            return allowed;
        }
    }
    if (lobby.searches().isBackedUp({Purpose::Study, game.rules()})) {
        return std::unexpected(TableError::Busy);
    }
    return {};
}

/// Holds a search until it has been answered.
struct PendingAnalysis : QObject {
    using QObject::QObject;

    Search search;
};

} // namespace

void analysePosition(const ApiCall& call) {
    const auto game = askedPosition(call);
    if (!game) {
        return;
    }
    if (const auto allowed = checkAllowed(call.lobby, *game); !allowed) {
        call.refuse(allowed.error());
        return;
    }
    SearchPool& pool = call.lobby.searches();
    auto* pending = new PendingAnalysis{&call.waits};
    pending->search = pool.start(
        {Purpose::Study, game->rules()},
        [game = *game, &engines = pool.engines()](Limits limits) {
            limits.time = analysisTime;
            return engines.use(game.rules(),
                               [&](Engine& engine) { return engine.analyse(game, limits); });
        },
        [call, pending](const Result<Analysis>& analysis) {
            pending->deleteLater();
            if (analysis) {
                call.reply(200, analysisJson(*analysis));
            } else {
                call.refuse(analysis.error());
            }
        });
}

} // namespace gato::service::api
