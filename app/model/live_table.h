#pragma once

#include "model/coach.h"
#include "model/computer_seats.h"
#include "model/table.h"

namespace gato {

/// A table in memory, with the computer playing its seats and a coach beside it.
struct LiveTable {
    /// `pool` must outlive it.
    LiveTable(TableState state, Keeping keeping, SearchPool& pool)
        : table(std::move(state), std::move(keeping)), computers(table, pool), coach(table, pool),
          searches(pool) {}

    Table table;
    ComputerSeats computers;
    Coach coach;
    SearchPool& searches;
};

} // namespace gato
