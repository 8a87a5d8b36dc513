#pragma once

#include "coach/table_hints.h"
#include "table/computer_seats.h"
#include "table/table.h"

namespace gato {

/// A table in memory, with the computer playing its seats and the hints asked for at it.
struct LiveTable {
    /// `pool` must outlive it.
    LiveTable(TableState state, Keeping keeping, SearchPool& pool)
        : table(std::move(state), std::move(keeping)), computers(table, pool), hints(table, pool),
          searches(pool) {}

    Table table;
    ComputerSeats computers;
    TableHints hints;
    SearchPool& searches;
};

} // namespace gato
