#pragma once

#include "model/puzzle.h"
#include "model/search_pool.h"

#include <QDate>

#include <map>

namespace gato::service {

/// Puzzles that are made before they are asked for, so that the page need not wait for one.
class PuzzleReserve {
public:
    /// One of a preset's, if it is ready. Either way, the next is begun, with nobody waiting for
    /// it.
    std::optional<Puzzle> take(SearchPool& pool, const Rules& rules, int in);

    /// The puzzle of the day that was last asked for.
    std::map<QDate, Puzzle> daily;

private:
    struct Slot {
        std::optional<Puzzle> ready;
        bool isBeingMade = false;
        Search search;
    };

    std::map<std::pair<QString, int>, Slot> slots_;
};

} // namespace gato::service
