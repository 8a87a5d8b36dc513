#pragma once

#include "service/exchange.h"

namespace gato::service {

/// Answers any request under `/api/`.
void routeApi(const Exchange& exchange);

} // namespace gato::service
