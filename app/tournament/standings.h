#pragma once

#include "tournament/tournament.h"

namespace gato {

/// Where one player stands.
struct Placing {
    const Entrant* entrant = nullptr;
    int rank = 1; ///< From 1. Those whom nothing tells apart share one.
    int halves = 0;
    int buchholz = 0;        ///< Their opponents' points, in halves. A bye counts as their own.
    int sonnebornBerger = 0; ///< Those, each times what was scored against them, in quarters.
};

/// By points, then Buchholz, then Sonneborn–Berger. It points into `tournament`.
std::vector<Placing> standingsOf(const Tournament& tournament);

} // namespace gato
