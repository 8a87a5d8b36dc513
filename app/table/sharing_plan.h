#pragma once

#include "table/commands.h"

namespace gato {

/// Who plays when a table is shared.
enum class SharingPlan { MeAndGuest, TwoGuests, MeAndTwoGuests, GuestAndComputer };

/// The command that seats `plan`. It is a Reseat, which keeps the game, if that is unfinished
/// and has enough seats; the computer plays any that are left over. Otherwise it is a NewGame.
Command seatingOf(SharingPlan plan, const TableState& state);

} // namespace gato
