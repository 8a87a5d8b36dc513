#pragma once

#include "record/player.h"

#include <gato/match.h>

namespace gato {

int gamesIn(const Score& score);

/// Those whom a score belongs to: some players under some rules, whichever marks they hold.
class Rivalry {
public:
    Rivalry(const Rules& rules, const Lineup& lineup);

    /// The same for the same players and rules, in any order and by any names.
    [[nodiscard]] const QString& key() const { return key_; }
    /// A score by mark, with its wins put in an order that doesn't depend on the marks.
    [[nodiscard]] Score toStore(const Score& byMark) const;
    [[nodiscard]] Score byMark(const Score& stored) const;

private:
    QString key_;
    std::vector<int> marks_; ///< The index of each player's mark, in the order of their ids.
};

} // namespace gato
