#pragma once

#include "tournament/tournament.h"

namespace gato {

/// The next round, without its tables: the leaders first, and any bye last. There is none only if
/// every round would have two meet again, or give someone a second bye.
std::optional<std::vector<Pairing>> nextRoundOf(const Tournament& tournament);

} // namespace gato
