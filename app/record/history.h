#pragma once

#include "record/record.h"

#include <gato/match.h>

#include <functional>

namespace gato {

/// What a History finds a player's games by: a person's id, or the code of a level.
inline QString historyCodeOf(const Player& player) {
    return player.isComputer() ? codeOf(player) : player.id;
}

/// Which of a History's records are wanted.
struct RecordQuery {
    int limit = 50;
    std::optional<qint64> before = std::nullopt; ///< Only those with a lower id.
    std::optional<Rules> rules = std::nullopt;
    /// Only those in which one of these took part, each named by historyCodeOf().
    std::optional<QStringList> players = std::nullopt;
    /// Is given the id of each record that can't be read, and is passed over.
    std::function<void(qint64)> onUnreadable = [](qint64) {};
};

/// What a table has behind it: its records, and the scores of its earlier rivalries. None of that
/// is in its state, which so doesn't grow with the games played. A Step is what adds to it.
class History {
public:
    virtual ~History() = default;

    /// Those that have begun, the newest first.
    [[nodiscard]] virtual Refusable<std::vector<Record>>
    records(const RecordQuery& query) const = 0;
    /// The unfinished game that was last on the table, other than the one with the id `present`.
    [[nodiscard]] virtual Refusable<std::optional<Record>> lastUnfinished(qint64 present) const = 0;
    /// How often the person with the id `person` has beaten `level` without help, counted no
    /// further than `most`.
    [[nodiscard]] virtual Refusable<int> winsAgainst(const QString& person, const Rules& rules,
                                                     Level level, int most) const = 0;
    /// As Rivalry::toStore() made it; all 0 for a new rivalry.
    [[nodiscard]] virtual Refusable<Score> scoreOf(const QString& rivalryKey) const = 0;
};

} // namespace gato
