#pragma once

#include "record/record.h"

namespace gato {

/// What a list shows of a record. It can be read without replaying the game.
struct GameSummary {
    static GameSummary of(const Record& record);

    [[nodiscard]] bool isOver() const { return ending.has_value(); }

    qint64 place = 0;
    qint64 id = 0; ///< At its table.
    Rules rules;
    Lineup lineup = {};
    /// For each mark, those who moved for it before its holder.
    std::vector<std::vector<Player>> earlier = {};
    QStringList moves = {};
    std::optional<Ending> ending = std::nullopt;
    std::optional<Mark> winner = std::nullopt;
    bool scored = true;
    bool isStudy = false;
    QDateTime startedAt = {};
};

} // namespace gato
