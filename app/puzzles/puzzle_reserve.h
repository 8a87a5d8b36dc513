#pragma once

#include "puzzles/puzzle_run.h"
#include "search/search_pool.h"

#include <QCache>

namespace gato {

/// Gets runs what they await, and makes puzzles before they are asked for.
class PuzzleReserve {
public:
    /// How many of someone's latest games My mistakes looks through.
    static constexpr int gamesSearched = 40;

    /// Where strangers can ask for any rules and any position, some would keep a core busy for
    /// minutes. So with `patience`, a search ends after that long, and only presets are made ahead.
    explicit PuzzleReserve(SearchPool& pool, std::optional<std::chrono::seconds> patience = {})
        : pool_(pool), patience_(patience) {}

    /// Calls `done` with `run` once it awaits nothing more. `ownGames` is asked only if needed.
    [[nodiscard]] Search answer(const PuzzleRun& run,
                                const std::function<std::vector<OwnMoves>()>& ownGames,
                                const std::function<void(const PuzzleRun&)>& done);

private:
    using Place =
        std::pair<QString, int>; ///< The codes of the rules and the theme, and the length.
    struct Slot {
        PuzzleSupply supply;
        Search search;
    };

    [[nodiscard]] PuzzleSupply supplyFor(const PuzzleRun& run) const;
    void restock(const PuzzleRun& served);
    void makeAhead(const PuzzleRun& like, int in);

    SearchPool& pool_;
    std::optional<std::chrono::seconds> patience_;
    std::map<Place, Slot> slots_;
    QCache<QDate, Puzzle> daily_{3}; ///< That many days are today somewhere.
};

} // namespace gato
