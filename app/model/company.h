#pragma once

#include "model/commands.h"

namespace gato {

/// Who plays when a table is shared.
enum class Company { MeAndGuest, TwoGuests, MeAndTwoGuests, GuestAndComputer };

/// The command that seats `company`. It is a Reseat, which keeps the game, if that is unfinished
/// and has enough seats; the computer plays any that are left over. Otherwise it is a NewGame.
Command seatingOf(Company company, const TableState& state);

} // namespace gato
