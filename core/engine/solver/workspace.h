#pragma once

#include "engine/budget.h"
#include "engine/marks.h"
#include "engine/solver/bound_table.h"
#include "engine/solver/path.h"
#include "engine/solver/survey.h"
#include "engine/solver/symmetry.h"

namespace gato::solver {

/// What the searches of a board without gravity work with.
template <int Words>
struct Workspace {
    using Set = Bits<Words>;
    using Table = BoundTable<2 * Words>;
    using Key = typename Table::Key;

    Workspace(const Rules& played, std::size_t memory)
        : rules(played), lines(played), symmetry(played), survey(played),
          table(std::make_shared<Table>(tableShare(memory, played.cellCount() * frameBytes()))) {}

    /// For another thread, with the same table.
    [[nodiscard]] Workspace helper() const {
        table->share();
        return *this;
    }

    /// Starts a test of @p game, and gathers the lines of the player to move and of the other.
    /// @return The free cells.
    Set start(const Game& game, engine::Budget& allowed, OpenLines<Words>& own,
              OpenLines<Words>& other) {
        budget = &allowed;
        const auto placed = engine::marksOn(game);
        rootMarks = static_cast<int>(placed.size());
        std::array<Set, 2> marks{};
        for (const auto [cell, mark] : placed) {
            marks[mark == game.turn() ? 0 : 1] |= Set::at(rules.indexOf(cell));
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
        return table->keyOf(symmetry.key(marks | free, others | free, rootMarks + depth));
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
    std::shared_ptr<Table> table;
    engine::Budget* budget = nullptr;
    int rootMarks = 0;
};

} // namespace gato::solver
