#pragma once

#include "model/seat.h"

#include <gato/match.h>

#include <QByteArrayList>

#include <optional>

namespace gato {

/// Who sends a command, or looks at a table.
struct Sender {
    /// The window or the terminal that the table lives in.
    static Sender owner() { return {.isOwner = true}; }
    static Sender computer() { return {.isComputer = true}; }

    bool isOwner = false;
    bool isComputer = false;
    QByteArray key; ///< The hash of a remote sender's token.
};

int gamesIn(const Score& score);

/// An unfinished game that was replaced, reset or rewound, as command::Restore brings it back.
struct ShelvedGame {
    Match match;
    Seats seats;

    friend bool operator==(const ShelvedGame&, const ShelvedGame&) = default;
};

/// All that there is to know about a table. Views ask it questions; only after() makes the next.
struct TableState {
    /// A table at `game`; refused unless there is one seat for each player.
    static Refusable<TableState> start(const Game& game, const Seats& seats);

    [[nodiscard]] const Game& game() const { return match.game(); }
    [[nodiscard]] const Rules& rules() const { return match.game().rules(); }
    /// `mark` must be one of the players'.
    [[nodiscard]] const Seat& seat(Mark mark) const { return seats[indexOf(mark)]; }
    [[nodiscard]] std::vector<Mark> marks() const;

    /// Whoever holds the token whose hash is `key`.
    [[nodiscard]] Sender senderFor(const QByteArray& key) const;
    [[nodiscard]] bool plays(const Sender& sender, Mark mark) const;
    [[nodiscard]] std::vector<Mark> marksOf(const Sender& sender) const;
    [[nodiscard]] std::optional<Mark> guestMarkOf(const Sender& sender) const;
    /// Whether it is the turn of a seat that `sender` plays, and if not, why.
    [[nodiscard]] Refusable<> checkTurn(const Sender& sender) const;
    [[nodiscard]] bool isTurnOf(const Sender& sender) const {
        return checkTurn(sender).has_value();
    }
    /// Whether `sender` may undo, redo and reset: the owner, or the only person playing.
    [[nodiscard]] bool controls(const Sender& sender) const;

    [[nodiscard]] bool isComputersTurn() const { return isTurnOf(Sender::computer()); }
    [[nodiscard]] bool hasGuests() const;
    /// Whether any seat is a guest's, or waits for one.
    [[nodiscard]] bool expectsGuests() const;
    [[nodiscard]] std::optional<Mark> firstOpenMark() const;
    /// Whether `sender` had a seat, and the owner took it away.
    [[nodiscard]] bool wasUnseated(const Sender& sender) const;

    friend bool operator==(const TableState&, const TableState&) = default;

    Match match{Rules::classic()};
    Seats seats = againstComputer(2, Level::Random);
    qint64 version = 1;         ///< Rises on every change.
    qint64 positionVersion = 1; ///< The version at which the game last changed.
    QByteArray ownerKey;        ///< The hash of a remote owner's token; empty for a local owner.
    std::optional<quint64> seed;
    bool hintsAllowed = true;
    bool everPlayed = false; ///< Whether a move was ever made, in any game.
    QByteArrayList unseated; ///< The keys of the latest guests whose seats the owner took away.
    std::optional<ShelvedGame> shelved;
};

} // namespace gato
