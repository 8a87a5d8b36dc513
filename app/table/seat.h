#pragma once

#include "record/player.h"

namespace gato {

/// The place of one mark at a table.
struct Seat {
    /// Whose marks and points these are: a guest who has left keeps them until another sits down.
    [[nodiscard]] const Player& holder() const { return player.isOpen() ? leftBy : player; }

    friend bool operator==(const Seat&, const Seat&) = default;

    Player player;
    Player leftBy;       ///< The guest who last sat in a seat that is open now, if any did.
    qint64 joinedAt = 0; ///< The table's version when its guest joined.
    qint64 saw = 0;      ///< The latest version that its guest is known to have seen.
};

/// One seat for each mark, in the order of play.
using Seats = std::vector<Seat>;

/// A guest who had a seat, and has none now.
struct Departure {
    enum class Cause {
        Left,      ///< They chose to.
        Freed,     ///< The owner gave their seat up, or to someone else.
        Displaced, ///< Another game had no seat for them. Going back to theirs seats them again.
    };

    friend bool operator==(const Departure&, const Departure&) = default;

    Player guest;
    Cause cause = Cause::Left;
};

template <>
inline constexpr auto codeTable<Departure::Cause> = codes<Departure::Cause>({
    {Departure::Cause::Left, u"left"},
    {Departure::Cause::Freed, u"freed"},
    {Departure::Cause::Displaced, u"displaced"},
});

} // namespace gato
