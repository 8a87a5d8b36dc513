#pragma once

#include "service/api/call.h"

namespace gato::service::api {

/// The rules that the body's `preset` and `rules` ask for. If there are none, or any of `fields`
/// was wrong, the call has been answered.
std::optional<Rules> askedRules(const ApiCall& call, JsonFields& fields);

} // namespace gato::service::api
