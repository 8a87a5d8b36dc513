#pragma once

#include "model/puzzle_attempt.h"

#include <QStringList>

#include <map>

namespace gato {

/// Where a puzzle comes from.
enum class PuzzleSet { Practice, Daily, Mistakes };

/// How somebody is getting on with puzzles. It is small enough for a cookie.
class PuzzleProgress {
public:
    /// What can't be read counts as a fresh start.
    static PuzzleProgress read(const QByteArray& text);
    [[nodiscard]] QByteArray text() const;

    /// The longest puzzles that are offered under `rules`.
    static int longestFor(const Rules& rules);

    /// How long the next puzzle under `rules` should be.
    [[nodiscard]] int lengthFor(const Rules& rules) const;
    void chooseLength(const Rules& rules, int in);
    [[nodiscard]] int solved() const { return solved_; }
    /// The ids of the puzzles of the day and of the mistakes that were solved last.
    [[nodiscard]] const QStringList& done() const { return done_; }

    /// Counts an attempt that was solved, or left. Some clean solutions in a row make the puzzles
    /// longer, and some that needed help make them shorter.
    void note(const PuzzleAttempt& attempt, PuzzleSet set);

private:
    struct Ladder {
        int in = 1;
        int run = 0; ///< Clean solutions in a row or, below 0, others.
    };

    Ladder& ladderFor(const Rules& rules);
    void climb(const PuzzleAttempt& attempt);

    std::map<QString, Ladder> ladders_; ///< By the rules' code.
    int solved_ = 0;
    QStringList done_;
    QString lastNoted_; ///< So that solving it again counts for nothing.
};

} // namespace gato
