#pragma once

#include "table/commands.h"

// The lineups that views offer, and make of what people ask for.
namespace gato {

class Table;

/// The lineup nearest to `lineup` for another number of players. Computers go first and guests
/// last, and a new seat is a computer's: at the level of one already there, or else the usual one.
Lineup nearestLineup(const Lineup& lineup, int players);

/// Every kind of player that can be asked for, in the order that lists show them.
std::vector<Player> playerKinds();
/// Whether both are asked for by the same code: names don't count, and a guest's seat is open.
bool isSameKind(const Player& a, const Player& b);
bool areSameKinds(const Lineup& a, const Lineup& b);

/// The kind of player in every seat but the owner's first; none if they are of several kinds.
std::optional<Player> opponentIn(const Lineup& lineup);
/// `lineup`, with one of that kind in each of those seats. Whoever is of it already stays.
Lineup withOpponent(Lineup lineup, const Player& opponent);

/// `lineup` if a seat is for a guest, and otherwise `lineup` with the last one open.
Lineup withRoomForGuest(Lineup lineup);

/// `lineup`, with the people who are playing on this device wherever it asks for just anyone.
Lineup withPresentPeople(Lineup lineup, const TableState& state);

/// Whom someone means by writing `name` in the seat of `seated`. It names a person who had no
/// name, and otherwise stands for whoever is called so on `device`, or for someone new.
Player personCalled(const QString& name, const Player& seated, const Device& device);

/// `lineup`, with the owner's seats given to the people whose `names` came with a file.
Lineup withNames(Lineup lineup, const QStringList& names);

/// The lineup, nearest to `current`, with which to take up `game`, whose players had `names`. The
/// owner plays those that are named, and the seat to move, so that the game is first seen as saved.
/// No computer sits at a finished game, which it did not play.
Lineup lineupToTakeUp(const Game& game, const QStringList& names, const Lineup& current);

/// Puts the game of a file on the table, for lineupToTakeUp().
command::NewGame takingUp(const Record& record, const Lineup& current);

/// An empty board for `lineup`, with the clock and the opening that the table has, where they suit.
command::NewGame sameTermsGame(const TableState& state, const Rules& rules, const Lineup& lineup);

/// What seats `person`, who is playing now on the owner's device: their unfinished game at `table`,
/// or else the owner's first seat, with the computer in their others. A game that has begun stays
/// with whoever began it. It is nothing where they are seated already, or a guest is.
std::optional<Command> handingOver(const Table& table, const Person& person);

} // namespace gato
