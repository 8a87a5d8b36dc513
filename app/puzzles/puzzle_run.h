#pragma once

#include "puzzles/puzzle_maker.h"
#include "puzzles/puzzle_progress.h"
#include "table/commands.h"

namespace gato {

/// What a new puzzle is made from.
struct PuzzleSupply {
    std::optional<Puzzle> ready = std::nullopt; ///< One that was made beforehand.
    std::uint64_t seed = 0;
    std::vector<OwnMoves> games = {}; ///< For My mistakes.
};

/// Some puzzles that are given, and after them a few fresh ones on a theme.
struct PuzzleSeries {
    static constexpr int fresh = 3;

    [[nodiscard]] int size() const { return static_cast<int>(given.size()) + fresh; }

    QString id;
    std::vector<Puzzle> given;
    PuzzleTheme theme;
};

/// Somebody's way through one puzzle after another. An action goes in, and out come the next run,
/// what it awaits of the engine, and what to draw and say.
struct PuzzleRun {
    enum class Awaited { Nothing, Puzzle, Reply, Hint };

    /// Asks for another puzzle of the same set; after today's, for one to practise.
    [[nodiscard]] PuzzleRun next() const;
    [[nodiscard]] PuzzleRun inSet(PuzzleSet other) const;
    [[nodiscard]] PuzzleRun under(const Rules& other) const;
    [[nodiscard]] PuzzleRun ofLength(int in) const;
    [[nodiscard]] PuzzleRun about(const PuzzleTheme& other) const;
    /// `other` must outlive the run.
    [[nodiscard]] PuzzleRun inSeries(const PuzzleSeries& other, int at = 0) const;
    /// Goes on with `other`, which is no cleaner than the progress remembers it.
    [[nodiscard]] PuzzleRun at(PuzzleAttempt other) const;
    /// A wrong move that is on the board is taken back first.
    [[nodiscard]] Result<PuzzleRun> after(const command::Play& press) const;
    [[nodiscard]] PuzzleRun hinted() const;
    [[nodiscard]] PuzzleRun retried() const;
    /// At the start of the same puzzle.
    [[nodiscard]] PuzzleRun replayed() const;

    /// With what it awaits. It searches, and so belongs on a search's thread.
    [[nodiscard]] PuzzleRun answered(Engine& engine, const Limits& limits,
                                     const PuzzleSupply& supply) const;

    [[nodiscard]] bool isWaiting() const { return awaited != Awaited::Nothing; }
    [[nodiscard]] bool isAt(PuzzleAttempt::Stage stage) const {
        return attempt && attempt->stage() == stage;
    }
    /// Whether there is a puzzle, and it is not solved yet.
    [[nodiscard]] bool isOpen() const { return attempt && !isAt(PuzzleAttempt::Stage::Solved); }
    /// Whether Next has led to the same mistake, for want of another.
    [[nodiscard]] bool isBackAtLastMistake() const {
        return set == PuzzleSet::Mistakes && attempt && attempt->puzzle.id() == leftId;
    }
    /// Whether the puzzle is one of those that its series gives.
    [[nodiscard]] bool isGiven() const { return series && step < std::ssize(series->given); }
    /// Whether the last puzzle of its series is solved.
    [[nodiscard]] bool hasFinishedSeries() const {
        return series && step + 1 == series->size() && isAt(PuzzleAttempt::Stage::Solved);
    }
    /// The fewest and the most moves that can be chosen for the next puzzle.
    [[nodiscard]] std::pair<int, int> lengths() const;
    [[nodiscard]] int length() const;
    /// With a move whose reply is awaited.
    [[nodiscard]] BoardScene scene() const;
    /// The games that Practice offers.
    [[nodiscard]] std::vector<Rules> games() const;

    PuzzleProgress progress;
    QDate today;                 ///< Where the solver is.
    Rules rules = Rules::four(); ///< Of Practice.
    PuzzleSet set = PuzzleSet::Practice;
    QDate day = {}; ///< Whose puzzle it is, in the daily set.
    /// Nothing while a puzzle is awaited, or if the set has none.
    std::optional<PuzzleAttempt> attempt = std::nullopt;
    Awaited awaited = Awaited::Nothing;
    Cell move = {};                       ///< Whose reply is awaited.
    QString leftId = {};                  ///< Of the puzzle before.
    PuzzleTheme theme = {};               ///< Of Practice.
    const PuzzleSeries* series = nullptr; ///< It counts as Practice.
    int step = 0;                         ///< In the series.
};

} // namespace gato
