// Moves that make two threats at once, and the answers to them.
#pragma once

#include "engine/solver/open_lines.h"

namespace gato::solver {

template <int Words>
struct Forks {
    Bits<Words> cells; ///< Where the owner of the lines would make two threats.
    /// The relevance zone: the other player's mark anywhere else leaves a fork standing.
    Bits<Words> defences;
};

template <int Words>
Forks<Words> forksOf(const OpenLines<Words>& open, const Bits<Words>& free) {
    using Set = Bits<Words>;
    Forks<Words> forks{.cells = {}, .defences = free};
    if (!open.forcing().rest().rest()) {
        return forks;
    }
    Set once{};
    Set twice{};
    for (const OpenLine line : open.lines()) {
        const Set cells = open.needed(line).keptIf(line.need == 2);
        twice |= once & cells;
        once |= cells;
    }
    for (const int cell : twice) {
        Set threats{};
        for (const OpenLine line : open.lines()) {
            const Set cells = open.needed(line).keptIf(line.need == 2);
            threats |= cells.keptIf(cells.has(cell));
        }
        threats -= Set::at(cell);
        if (threats.rest()) {
            forks.cells |= Set::at(cell);
            // Taking the cell of one threat in three still leaves two.
            forks.defences &= Set::at(cell) | threats.keptIf(!threats.rest().rest());
        }
    }
    return forks;
}

} // namespace gato::solver
