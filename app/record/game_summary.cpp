#include "record/game_summary.h"

#include "record/codes.h"

namespace gato {

GameSummary GameSummary::of(const Record& record) {
    GameSummary summary{.place = record.place,
                        .id = record.id,
                        .rules = record.rules(),
                        .lineup = record.lineup,
                        .moves = codesOf(record.game.moves()),
                        .ending = record.game.ending(),
                        .winner = record.game.winner(),
                        .scored = record.scored,
                        .isStudy = record.isStudy(),
                        .startedAt = record.startedAt};
    for (int index = 0; index < record.rules().players(); ++index) {
        summary.earlier.emplace_back(record.playersOf(markAt(index))).pop_back();
    }
    return summary;
}

} // namespace gato
