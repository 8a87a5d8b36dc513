#pragma once

#include "formats/game_json.h"
#include "record/terms.h"

namespace gato {

/// Adds the fields `clock`, `opening` and `choices`, where there is something to say.
void addTerms(QJsonObject& object, const Terms& terms);
/// Reads what addTerms() writes about `game`. A clock needs no more than its `seconds`.
std::expected<Terms, GameProblem> termsFromJson(const QJsonObject& object, const Game& game);

} // namespace gato
