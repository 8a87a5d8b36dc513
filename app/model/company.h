#pragma once

#include "model/commands.h"

// Who plays when a table is shared, or takes up a game from a file.
namespace gato {

enum class Company { MeAndGuest, TwoGuests, MeAndTwoGuests, GuestAndComputer };

/// The command that seats `company`. It is a Reseat, which keeps the game, if that is unfinished
/// and has enough seats; the computer plays any that are left over. Otherwise it is a NewGame.
Command seatingOf(Company company, const TableState& state);

/// `seats` if one is open or a guest's, and otherwise `seats` with the last one open.
Seats withRoomForGuest(Seats seats);

/// The seats, nearest to `current`, in which to go on with `game`, whose players had `names`. No
/// computer is to move, so that the game is first seen as it was saved.
Seats seatsToResume(const Game& game, const QStringList& names, const Seats& current);

} // namespace gato
