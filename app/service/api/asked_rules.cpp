#include "service/api/asked_rules.h"

#include "formats/game_json.h"

namespace gato::service::api {

using namespace Qt::StringLiterals;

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
        if (const auto* problem = std::get_if<FieldProblem>(&rules.error())) {
            call.reject(*problem);
        } else {
            call.refuse(std::get<Error>(rules.error()));
        }
        return std::nullopt;
    }
    return *rules;
}

} // namespace gato::service::api
