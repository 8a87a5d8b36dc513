#pragma once

#include "service/api/call.h"

namespace gato::service::api {

/// The fields that askedGame() reads.
QStringList gameFields();

/// The game that the body asks for. If there is none, or any of `fields` was wrong, the call has
/// been answered.
std::optional<Game> askedGame(const ApiCall& call, JsonFields& fields);
/// Likewise, the clock and the opening that it asks for with `game`.
std::optional<Terms> askedTerms(const ApiCall& call, const Game& game);

} // namespace gato::service::api
