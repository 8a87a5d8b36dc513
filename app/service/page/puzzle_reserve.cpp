#include "service/page/puzzle_reserve.h"

#include "formats/codes.h"
#include "model/puzzle_maker.h"

#include <QRandomGenerator>

namespace gato::service {

std::optional<Puzzle> PuzzleReserve::take(SearchPool& pool, const Rules& rules, int in) {
    const QString preset = presetCodeOf(rules);
    if (preset.isEmpty()) {
        return std::nullopt;
    }
    Slot& slot = slots_[{preset, in}];
    if (!std::exchange(slot.isBeingMade, true)) {
        slot.search = pool.start(
            {Purpose::Unattended, rules},
            [rules, in, seed = QRandomGenerator::global()->generate64()](const Limits& limits) {
                return makePuzzleUpTo(rules, in, seed, limits);
            },
            [&slot](const std::optional<Puzzle>& made) {
                slot.ready = made;
                slot.isBeingMade = false;
            });
    }
    return std::exchange(slot.ready, std::nullopt);
}

} // namespace gato::service
