#include "service/api/asked_game.h"

#include "formats/game_json.h"
#include "formats/terms_json.h"

namespace gato::service::api {

using namespace Qt::StringLiterals;

namespace {

void answerWith(const ApiCall& call, const FieldProblem& problem) {
    call.reject(problem);
}

// A body that can't be played is wrong in itself, whatever any table holds.
void answerWith(const ApiCall& call, Error error) {
    Problem problem = problemOf(error, call.words());
    problem.status = 422;
    call.fail(problem);
}

void answerWith(const ApiCall& call, const BadMove& move) {
    Problem problem = problemOf(move.error, call.words());
    problem.detail = call.words().badMove(move);
    call.fail(problem);
}

std::optional<Rules> askedRules(const ApiCall& call, JsonFields& fields) {
    const auto changes = fields.object(u"rules"_s);
    const auto presetName = fields.text(u"preset"_s);
    if (!call.accepts(fields)) {
        return std::nullopt;
    }

    RuleOptions base;
    if (presetName) {
        const auto preset = Rules::preset(presetName->trimmed().toStdString());
        if (!preset) {
            call.refuse(preset.error());
            return std::nullopt;
        }
        base = preset->options();
    }
    const auto rules = rulesFromJson(changes.value_or(QJsonObject{}), base);
    if (!rules) {
        std::visit([&](const auto& cause) { answerWith(call, cause); }, rules.error());
        return std::nullopt;
    }
    return *rules;
}

} // namespace

QStringList gameFields() {
    return {u"rules"_s, u"preset"_s, u"setup"_s, u"starter"_s, u"moves"_s};
}

std::optional<Game> askedGame(const ApiCall& call, JsonFields& fields) {
    const auto rules = askedRules(call, fields);
    if (!rules) {
        return std::nullopt;
    }
    auto game = gameFromJson(call.body, *rules);
    if (!game) {
        std::visit([&](const auto& cause) { answerWith(call, cause); }, game.error());
        return std::nullopt;
    }
    return std::move(*game);
}

std::optional<Terms> askedTerms(const ApiCall& call, const Game& game) {
    JsonFields clock{call.body[u"clock"].toObject()};
    clock.allowOnly({u"seconds"_s, u"increment"_s});
    if (!call.accepts(clock)) {
        return std::nullopt;
    }
    auto terms = termsFromJson(call.body, game);
    if (!terms) {
        std::visit([&](const auto& cause) { answerWith(call, cause); }, terms.error());
        return std::nullopt;
    }
    return std::move(*terms);
}

} // namespace gato::service::api
