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
/// order, and each with the same mark as before where that is possible.
Reseating reseat(const Seats& current, Seats wanted);

/// `seats` as someone would ask for them again: a guest's seat is open, and hints are forgotten.
Seats planOf(Seats seats);

/// The plan nearest to `seats` for another number of players. Computers go first and guests last,
/// and a new seat is a computer's: at the level of one already there, or else at `level`.
Seats planFor(const Seats& seats, int players, Level level);

} // namespace gato
