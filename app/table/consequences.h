#pragma once

#include "table/commands.h"

namespace gato {

/// What a command would cost people who are not at its sender's device. Views ask before they send
/// one that costs anything; the table itself never does.
struct Consequences {
    [[nodiscard]] bool areNone() const {
        return losingMoves.empty() && losingResult.empty() && losingSeats.empty() && !losesScore &&
               !resigns && !walksOut && !draws && !stopsClock;
    }

    friend bool operator==(const Consequences&, const Consequences&) = default;

    std::vector<Marked> losingMoves;  ///< Their moves would leave the board, in mid-game.
    std::vector<Marked> losingResult; ///< The end of their game would be taken back.
    std::vector<Marked> losingSeats;
    bool leavesGame = false; ///< The moves would go with the whole game, which can be resumed.
    bool losesScore = false; ///< No other way leads back to it, so this is asked of anyone.
    bool resigns = false;    ///< So are the rest.
    bool walksOut = false;   ///< It resigns a timed game, besides what it is for.
    bool draws = false;      ///< At once, with nobody to agree.
    bool stopsClock = false; ///< Others can no longer reach their timed game.
};

/// None, for a command that would be refused, as it is if the game has changed since `saw`.
Consequences consequencesOf(const TableState& state, const Sender& sender, const Command& command,
                            std::optional<qint64> saw = std::nullopt);

} // namespace gato
