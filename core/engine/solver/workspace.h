#pragma once

#include "engine/solver/bound_table.h"
#include "engine/solver/budget.h"
#include "engine/solver/path.h"
#include "engine/solver/survey.h"
#include "engine/solver/symmetry.h"

namespace gato::solver {

/// What the searches of a board without gravity work with.
template <int Words>
struct Workspace {
    using Set = Bits<Words>;
    using Key = typename BoundTable<2 * Words>::Key;

    Workspace(const Rules& played, std::size_t memory)
        : rules(played), lines(played), symmetry(played), survey(played),
          table(tableShare(memory, played.cellCount() * frameBytes())) {}

    /// Starts a test of @p game, and gathers the lines of the player to move and of the other.
    /// @return The free cells.
    Set start(const Game& game, Budget& allowed, OpenLines<Words>& own, OpenLines<Words>& other) {
        budget = &allowed;
        rootMarks = static_cast<int>(game.moves().size());
        std::array<Set, 2> marks{};
        for (const Cell cell : game.moves()) {
            marks = {marks[1], marks[0] | Set::at(rules.indexOf(cell))};
        }
        const Set free = lines.all() - marks[0] - marks[1];
        own.gather(lines, marks[0], free, rules.exact());
        other.gather(lines, marks[1], free, rules.exact());
        return free;
    }

    /// Counts a node that works through @p open.
    [[nodiscard]] bool spend(const OpenLines<Words>& open) const {
        return budget->spend(Words * (2 + static_cast<int>(open.lines().size()) / 4));
    }

    /// The key of a board on which every cell but these is out of play. Leaving dead cells out
    /// lets positions that differ only there share an entry.
    [[nodiscard]] Key keyOf(const Set& marks, const Set& others, const Set& free, int depth) const {
        return table.keyOf(symmetry.key(marks | free, others | free, rootMarks + depth));
    }

    /// At most what one depth of a search keeps: three lists of lines, and two of moves.
    [[nodiscard]] std::size_t frameBytes() const {
        return 3 * (sizeof(OpenLines<Words>) + lines.count() * sizeof(OpenLine)) +
               2 * sizeof(std::int64_t) * rules.cellCount();
    }

    Rules rules;
    Lines<Words> lines;
    Symmetry<Words> symmetry;
    Survey<Words> survey;
    BoundTable<2 * Words> table;
    Budget* budget = nullptr;
    int rootMarks = 0;
};

} // namespace gato::solver
