#include "engine/general/candidates.h"

#include <algorithm>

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

int takeNext(std::vector<Scored>& candidates, std::size_t index) {
    const auto rest = candidates.begin() + static_cast<std::ptrdiff_t>(index);
    std::iter_swap(rest, std::ranges::max_element(rest, candidates.end(), {}, &Scored::score));
    return rest->move;
}

} // namespace gato::engine
