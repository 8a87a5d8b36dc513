#pragma once

#include "record/codes.h"

#include <gato/clock.h>
#include <gato/swap2.h>

namespace gato {

/// What players agree on besides the rules, and how far a game has come with each.
struct Terms {
    /// Terms for `game`, from its next move on.
    static Result<Terms> make(const Game& game, const std::optional<Clock>& clock, bool hasSwap2);
    /// The same agreement for another game, as far as it suits that.
    [[nodiscard]] Terms afresh(const Game& game) const;
    /// Whether both agree on the same, whatever has happened since.
    [[nodiscard]] bool agreesWith(const Terms& other) const;

    friend bool operator==(const Terms&, const Terms&) = default;

    std::optional<Clock> clock = std::nullopt;
    std::optional<Swap2> swap2 = std::nullopt;
};

inline constexpr QLatin1StringView swap2Code{"swap2"};
/// Whether `text` names Swap2. It may also be empty, or `none`.
Result<bool> parseOpening(const QString& text);

/// Minutes each, and seconds added a move: `5+3`.
QString codeOf(const Clock& clock);
/// As codeOf() writes it, or without an increment. Empty text and `none` are no clock.
Result<std::optional<Clock>> parseClock(const QString& text);
/// The clocks that forms offer: the usual ones, and that of `present` if it is another.
std::vector<Clock> clocksToOffer(const Terms& present);

} // namespace gato
