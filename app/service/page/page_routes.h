#pragma once

#include "service/exchange.h"

namespace gato::service {

/// Answers a request for `game.html`: shows the page, or does what its form asks.
void routePage(const Exchange& exchange);

} // namespace gato::service
