#include "table/scoring.h"

#include "record/rivalry.h"

#include <algorithm>

namespace gato {
namespace {

// A score that was cleared has no point left to take back.
void addTo(Score& total, const Score& result, int times) {
    for (std::size_t place = 0; place < total.wins.size(); ++place) {
        total.wins[place] = std::max(0, total.wins[place] + times * result.wins[place]);
    }
    total.draws = std::max(0, total.draws + times * result.draws);
}

/// Makes sure that `step` has the score of `rivalry`.
Refusable<> lookUp(const Rivalry& rivalry, Step& step, const Occasion& occasion) {
    if (step.scores.contains(rivalry.key())) {
        return {};
    }
    const auto earlier =
        occasion.archive ? occasion.archive->scoreOf(occasion.tableId, rivalry.key()) : Score{};
    if (earlier) {
        step.scores[rivalry.key()] = *earlier;
    }
    return refusalIn(earlier);
}

} // namespace

Refusable<> settleScores(const TableState& before, Step& step, const Occasion& occasion) {
    TableState& next = step.state;
    const bool resultChanged = next.record.id == before.record.id && next.record.scored &&
                               next.game().isOver() != before.game().isOver();
    if (!resultChanged && next.rules() == before.rules() && next.holders() == before.holders()) {
        return {};
    }
    const Rivalry earlier{before.rules(), before.holders()};
    step.scores[earlier.key()] = earlier.toStore(next.score);

    if (resultChanged) {
        const bool isTakenBack = before.game().isOver();
        const Record& finished = isTakenBack ? before.record : next.record;
        const Rivalry finishers{finished.rules(), finished.lineup};
        if (const auto found = lookUp(finishers, step, occasion); !found) {
            return found;
        }
        addTo(step.scores[finishers.key()], finishers.toStore(Match{finished.game}.score()),
              isTakenBack ? -1 : 1);
    }

    const Rivalry present{next.rules(), next.holders()};
    if (const auto found = lookUp(present, step, occasion); !found) {
        return found;
    }
    next.score = present.byMark(step.scores.extract(present.key()).mapped());
    return {};
}

} // namespace gato
