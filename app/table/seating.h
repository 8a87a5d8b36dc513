#pragma once

#include "table/table_state.h"

// Who is who, and who sits where, when the seats or the game change.
namespace gato {

/// `wanted` with checked names and an id for every player, unless it doesn't suit `rules`. A
/// person without an id is the one of that name on the `owner`'s device, or is added to it. One of
/// those who are seated is then playing there.
Refusable<Lineup> identified(Lineup wanted, const Rules& rules, const TableState& state,
                             Device& owner);

/// For a game that goes on. A guest stays if their seat is still for a guest, and never moves.
Seats seatsForSameGame(const Lineup& wanted, const Seats& current);

/// For another game. Guests keep their marks where those are still for guests, and the others take
/// what is open, in the order that they joined.
Seats seatsForNewGame(const Lineup& wanted, const Seats& current);

/// For a game that the players of `held` have played before. Each guest gets their own mark, but
/// the seat of one who left or was sent away is open, and kept from those at the table now.
Seats seatsForResumedGame(const Lineup& held, const TableState& state);

} // namespace gato
