#include "engine/general/candidates.h"

namespace gato::engine {
namespace {

/// Building a line of one's own counts this much more than spoiling another's.
constexpr int builtWeight = 5;
constexpr int spoiltWeight = 4;
constexpr int giftPenalty = 100'000;

} // namespace

int appealOf(const Position& position, int cell) {
    const auto [built, spoilt] = position.gainAt(cell);
    const int appeal = builtWeight * built + spoiltWeight * spoilt;
    if (position.rules().misere()) {
        return -appeal;
    }
    return position.opensLineAbove(cell) ? appeal - giftPenalty : appeal;
}

void listCandidates(const Position& position, std::vector<Scored>& candidates) {
    candidates.clear();
    const int cellCount = position.rules().cellCount();
    for (int cell = 0; cell < cellCount; ++cell) {
        if (position.isPlayable(cell) && !position.completes(position.mover(), cell)) {
            candidates.push_back({cell, appealOf(position, cell)});
        }
    }
}

} // namespace gato::engine
