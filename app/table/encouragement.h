#pragma once

#include "table/table.h"

namespace gato {

/// What the end of a game means to someone at the table.
struct Encouragement {
    friend bool operator==(const Encouragement&, const Encouragement&) = default;

    bool hasWon = false;  ///< One of the players that they act for has.
    bool hasLost = false; ///< They played, and somebody elsewhere or the computer has won.
    std::optional<Level> firstWinAgainst = std::nullopt;
    /// The level above, after some clean wins in a row, or the one below, after as many losses.
    std::optional<Level> levelToTry = std::nullopt;
};

/// Nothing of it holds before the game on the board is over.
Encouragement encouragementAt(const Table& table, const Sender& viewer);

/// The next game between the same people, with the computer at `level`.
command::NewGame gameAgainst(const TableState& state, Level level);

/// The computer's look.
enum class Mood { Calm, Thinking, Glad, Sorry };

template <>
inline constexpr auto codeTable<Mood> = codes<Mood>({
    {Mood::Calm, u"calm"},
    {Mood::Thinking, u"thinking"},
    {Mood::Glad, u"glad"},
    {Mood::Sorry, u"sorry"},
});

/// That of the computer in the seat of `mark`.
Mood moodOf(const TableState& state, Mark mark);

} // namespace gato
