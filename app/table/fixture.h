#pragma once

#include <QMap>
#include <QString>

#include <optional>

namespace gato {

/// What a tournament has to say at one of its tables. The seats there are reserved, and the players
/// can do nothing but play the games.
struct Fixture {
    /// An end that did not come from the board.
    struct Ruling {
        friend bool operator==(const Ruling&, const Ruling&) = default;

        QString loser; ///< The id of a player; empty for a draw.
        bool isWithdrawal = false;
        bool leavesUnfinished = false; ///< The game stops as it is, and counts for nobody.
    };

    friend bool operator==(const Fixture&, const Fixture&) = default;

    QString tournament; ///< Its id.
    int round = 1;
    int games = 2;
    bool runsClocks = true; ///< They wait while the players are being brought to their boards.
    QMap<QString, QString> names = {};    ///< By a player's id, as the tournament calls them.
    QMap<QString, QString> deputies = {}; ///< By a player's id, whom else they play as.
    std::optional<Ruling> ruling = std::nullopt;
};

} // namespace gato
