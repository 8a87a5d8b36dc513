#pragma once

#include "table/table.h"

namespace gato {

/// Decides who may have a hint, outcomes or a review, and counts those that are had. All help goes
/// through one.
struct HelpGate {
    /// Whether the viewer may have any help with `record`, such as a review, and if not, why.
    [[nodiscard]] Refusable<> check(const Record& record) const;
    /// The same for being told what to play in `position`, which is from `record`.
    [[nodiscard]] Refusable<> check(const Record& record, const Game& position) const;
    /// The same for the game on the table.
    [[nodiscard]] Refusable<> checkHint() const;
    /// Whether help with `record` is allowed, and nobody else would need to be told of it.
    [[nodiscard]] bool allowsUnseen(const Record& record) const;
    /// Whether `record` is the table's, and still being played.
    [[nodiscard]] bool isInPlay(const Record& record) const;

    /// As check(), and in a game in play counts it as a hint, once for each turn.
    Refusable<> admit(const Record& record, const std::optional<Game>& position) const;

    Table* table = nullptr; ///< The game that the viewer could be helped in, if one is known.
    Sender viewer = Sender::owner();
    bool givesAdvice = true; ///< A contest's server gives none.
};

} // namespace gato
