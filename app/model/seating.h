#pragma once

#include "model/seat.h"

#include <QByteArrayList>

// Who sits where when the seats change.
namespace gato {

struct Reseating {
    Seats seats;
    QByteArrayList leftOver; ///< The keys of guests for whom no seat was left.
};

/// The seats of `wanted`, with the guests of `current` in those meant for guests: in joining
/// order, and each with the same mark as before where that is possible. Whoever stays keeps
/// their count of hints.
Reseating reseat(const Seats& current, Seats wanted);

/// `seats` as someone would ask for them again: a guest's seat is open, and hints are forgotten.
Seats planOf(Seats seats);

/// The plan nearest to `seats` for another number of players. Computers go first and guests last,
/// and a new seat is a computer's: at the level of one already there, or else at the usual one.
Seats planFor(const Seats& seats, int players);

/// Every kind of seat that can be asked for, in the order that lists show them.
Seats seatKinds();
/// Whether both are asked for by the same code: names don't count, and a guest's seat is open.
bool isSameKind(const Seat& a, const Seat& b);
bool areSameKinds(const Seats& a, const Seats& b);

/// `seats` if one is open or a guest's, and otherwise `seats` with the last one open.
Seats withRoomForGuest(Seats seats);

/// `seats`, with the owner's seats called by the `names` that came with a file.
Seats withNames(Seats seats, const QStringList& names);
/// The seats, nearest to `current`, in which to go on with `game`, whose players had `names`. The
/// owner plays those that are named, and the seat to move, so that the game is first seen as saved.
Seats seatsToResume(const Game& game, const QStringList& names, const Seats& current);

} // namespace gato
