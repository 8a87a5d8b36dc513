#pragma once

#include "record/device.h"
#include "record/record.h"
#include "table/change.h"
#include "table/fixture.h"
#include "table/offer.h"
#include "table/seat.h"

#include <gato/match.h>

#include <map>
#include <optional>

namespace gato {

/// Who sends a command, or looks at a table.
struct Sender {
    /// The window or the terminal that the table lives in.
    static Sender owner() { return {.isOwner = true}; }
    static Sender computer() { return {.isComputer = true}; }

    /// Whether it is for this sender to move for `player`.
    [[nodiscard]] bool actsFor(const Player& player) const;

    bool isOwner = false;
    bool isComputer = false;
    QByteArray key;     ///< The hash of a remote sender's token.
    QStringList people; ///< The ids of those on a remote sender's device, the one playing first.
};

/// A table as it is now. Views ask it questions; only after() makes the next.
struct TableState {
    /// A table at `game`, whose moves so far were made by strangers with `names`. It is refused
    /// unless `lineup` has one player for each mark.
    static Refusable<TableState> start(const Game& game, const Lineup& lineup,
                                       const QStringList& names = {}, const Terms& terms = {});
    /// The owner against the computer, at noughts and crosses.
    static TableState classic(Level level = Level::Random);

    [[nodiscard]] const Game& game() const { return record.game; }
    [[nodiscard]] const Rules& rules() const { return record.rules(); }
    [[nodiscard]] std::vector<Mark> marks() const;
    /// `mark` must be one of the game's.
    [[nodiscard]] const Player& player(Mark mark) const { return seats[indexOf(mark)].player; }
    /// Who sits in each seat.
    [[nodiscard]] Lineup lineup() const;
    /// The holder of each seat: those whom the score belongs to.
    [[nodiscard]] Lineup holders() const;
    /// Everyone whom it names, some more than once.
    [[nodiscard]] std::vector<Player> people() const;
    /// Whether the game on the board was won by the holder of `mark`, and not by someone before.
    [[nodiscard]] bool hasWon(Mark mark) const;
    /// The hints that everyone is told of: none where there are no guests to tell.
    [[nodiscard]] int hintsShown(Mark mark) const;

    [[nodiscard]] Sender senderFor(const Device& device) const;
    [[nodiscard]] bool plays(const Sender& sender, Mark mark) const {
        return sender.actsFor(player(mark));
    }
    [[nodiscard]] std::vector<Mark> marksOf(const Sender& sender) const;
    [[nodiscard]] std::optional<Mark> guestMarkOf(const Sender& sender) const;
    /// Whether a seat that `sender` plays is to move or to choose, and if not, why.
    [[nodiscard]] Refusable<> checkTurn(const Sender& sender) const;
    [[nodiscard]] bool isTurnOf(const Sender& sender) const {
        return checkTurn(sender).has_value();
    }
    /// Whether `sender` may reset: the owner, or the only person playing.
    [[nodiscard]] bool controls(const Sender& sender) const;

    [[nodiscard]] bool isComputersTurn() const { return isTurnOf(Sender::computer()); }
    /// Whether the computer has to move, or to answer an offer.
    [[nodiscard]] bool awaitsComputer() const {
        return isComputersTurn() || isAsked(Sender::computer());
    }
    /// Whether there is an offer that `sender` has yet to answer.
    [[nodiscard]] bool isAsked(const Sender& sender) const;

    /// Whether its seats are for people on more than one device.
    [[nodiscard]] bool spansDevices() const;
    /// Whether `sender` owns it, and nobody on their device has sat in this game.
    [[nodiscard]] bool isReferee(const Sender& sender) const;
    /// The ids of those people among `players` who could object to what `sender` does: all who are
    /// on other devices, and none for a referee.
    [[nodiscard]] QStringList othersAmong(const Lineup& players, const Sender& sender) const;

    /// Whether time is being charged to someone: both have acted, and no seat is open.
    [[nodiscard]] bool isClockRunning() const;
    /// Whether `sender` plays a timed game that is under way, against someone elsewhere.
    [[nodiscard]] bool holdsToGame(const Sender& sender) const;
    /// Whether it will change without anybody asking, by the computer or a clock.
    [[nodiscard]] bool changesByItself() const { return awaitsComputer() || isClockRunning(); }
    /// Whether it is a tournament's, and no more is to be played at it.
    [[nodiscard]] bool hasServedTournament() const;
    /// Whether the tournament finished in the middle of this game.
    [[nodiscard]] bool wasCalledOff() const { return hasServedTournament() && !game().isOver(); }
    /// The next game here. In a tournament the players take turns to start, whoever has won.
    [[nodiscard]] Record rematch() const;
    /// Unless someone has chosen, they are off only in a timed game between devices.
    [[nodiscard]] bool allowsHints() const {
        return hintsChosen.value_or(!(record.terms.clock && spansDevices()));
    }
    [[nodiscard]] bool hasGuests() const;
    /// Whether any seat is a guest's, or waits for one.
    [[nodiscard]] bool expectsGuests() const;
    /// The seat that `sender` would get by joining: the one that they left, or the first open one.
    [[nodiscard]] std::optional<Mark> openMarkFor(const Sender& sender) const;
    /// How whoever is playing on `sender`'s device lost their seat; null if the table knows of
    /// none.
    [[nodiscard]] const Departure* departureOf(const Sender& sender) const;
    /// Whether `sender` owns it, has a seat, or is remembered to have had one.
    [[nodiscard]] bool knows(const Sender& sender) const {
        return sender.isOwner || !marksOf(sender).empty() || departureOf(sender);
    }
    /// Whether `sender` had a seat, and the owner took it away.
    [[nodiscard]] bool wasUnseated(const Sender& sender) const;

    /// What others have done that `viewer` may not have seen, the oldest first.
    [[nodiscard]] std::vector<Change> newsFor(const Sender& viewer) const;

    /// Takes up the name and the picture of `person`, wherever they appear.
    void recognise(const Person& person);

    friend bool operator==(const TableState&, const TableState&) = default;

    Record record; ///< The game on the board.
    Seats seats;
    Score score; ///< Of the seats' holders, by mark, with the game on the board once it is over.
    // Only the latest few of each are kept.
    std::vector<Departure> departures = {}; ///< The latest first.
    std::vector<Change> changes = {};       ///< The latest last.
    std::optional<Offer> offer = std::nullopt;
    /// Each kind of offer that was refused since the last move, with its maker's id.
    std::vector<std::pair<Offer::Kind, QString>> refusedOffers = {};
    /// The ids of those who have not acted since they, or this game, came to the table. The
    /// clocks wait for them.
    QStringList yetToAct = {};
    QStringList helpedHere = {}; ///< The ids of those who have had help in this position.

    qint64 version = 1;         ///< Rises on every change.
    qint64 positionVersion = 1; ///< The version at which the game last changed.
    qint64 personMovedAt = 0;   ///< The version that a person's latest move made.
    qint64 ownerSaw = 0;        ///< The latest version that the owner is known to have seen.
    /// The id of the person whose devices own it; empty for a window's or a terminal's.
    QString host = {};
    /// The ids that the API gave to some of its people before they had their own, and still does.
    std::map<QString, QString> formerIds = {};
    std::optional<Fixture> fixture = std::nullopt;
    std::optional<quint64> seed = std::nullopt;
    std::optional<bool> hintsChosen = std::nullopt; ///< Whether they are allowed.
    bool startsClocksAtOnce = false;                ///< When the last seat is taken, as bots need.
    bool everPlayed = false;                        ///< Whether a move was ever made, in any game.
};

} // namespace gato
