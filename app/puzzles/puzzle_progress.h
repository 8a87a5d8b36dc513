#pragma once

#include "puzzles/puzzle_attempt.h"
#include "record/code_table.h"

#include <QDate>
#include <QMap>
#include <QStringList>

#include <map>

namespace gato {

/// Where a puzzle comes from.
enum class PuzzleSet { Practice, Daily, Mistakes };

template <>
inline constexpr auto codeTable<PuzzleSet> = codes<PuzzleSet>({
    {PuzzleSet::Practice, u"practice"},
    {PuzzleSet::Daily, u"daily"},
    {PuzzleSet::Mistakes, u"mistakes"},
});

/// How somebody is getting on with puzzles and lessons, and what their reviews have shown.
class PuzzleProgress {
public:
    /// What can't be read counts as a fresh start.
    static PuzzleProgress read(const QByteArray& text);
    [[nodiscard]] QByteArray text() const;
    /// The further of both in everything, for one person's progress from two places.
    [[nodiscard]] PuzzleProgress joinedWith(const PuzzleProgress& other) const;

    /// The longest puzzles that are offered under `rules`.
    static int longestFor(const Rules& rules);

    /// How long the next puzzle under `rules` should be.
    [[nodiscard]] int lengthFor(const Rules& rules) const;
    void chooseLength(const Rules& rules, int in);
    [[nodiscard]] int solved() const { return solved_; }
    /// The ids of the puzzles of the day and of the mistakes that were solved last.
    [[nodiscard]] const QStringList& done() const { return done_; }
    /// The mistakes that needed help some days before `today`, to be tried again.
    [[nodiscard]] std::vector<Puzzle> dueOn(QDate today) const;

    /// Whether the puzzle with `id` lately had a hint or a wrong move.
    [[nodiscard]] bool neededHelp(const QString& id) const { return helped_.contains(id); }
    /// Whether it did, or was solved.
    [[nodiscard]] bool hasMet(const QString& id) const { return neededHelp(id) || hasSolved(id); }
    [[nodiscard]] bool hasSolvedPuzzleOf(QDate day) const { return day == solvedDay_; }

    /// Takes note of each step of an attempt; a puzzle counts once.
    void note(const PuzzleAttempt& attempt, PuzzleSet set, QDate today);
    /// Some clean solutions in a row make the puzzles longer, and some that needed help make them
    /// shorter. It comes before note().
    void climb(const PuzzleAttempt& attempt);
    void noteSolvedPuzzleOf(QDate day) { solvedDay_ = day; }

    /// The ids of the series that were finished, the latest first.
    [[nodiscard]] const QStringList& finished() const { return finished_; }
    void noteFinished(const QString& series);

    /// In how many reviewed games each kind of mistake was made.
    [[nodiscard]] const QMap<QString, int>& mistakes() const { return mistakes_; }
    /// A game counts once.
    void noteReview(const QString& game, const QStringList& kinds);

private:
    struct Ladder {
        int in = 1;
        int run = 0; ///< Clean solutions in a row or, below 0, others.
    };

    [[nodiscard]] bool hasSolved(const QString& id) const;
    Ladder& ladderFor(const Rules& rules);

    std::map<QString, Ladder> ladders_; ///< By the rules' code.
    int solved_ = 0;
    // Ids, the latest first.
    QStringList done_;
    QStringList practised_;
    QStringList helped_;
    QStringList finished_;
    QStringList reviewed_;
    QMap<QString, int> mistakes_;
    QMap<QString, QDate> due_; ///< By the puzzle as a text.
    QDate solvedDay_;
};

} // namespace gato
