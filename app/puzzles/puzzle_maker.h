#pragma once

#include "puzzles/puzzle_theme.h"
#include "record/record.h"

#include <QDate>

// Where puzzles come from. Each function searches, and so belongs on a search's thread. Of its
// `limits`, only the way to stop counts.
namespace gato {

/// A puzzle from a game that the computer plays against itself. The same arguments give the same
/// one on every machine. There is none if many games hold none of that length and theme.
/// @pre The rules are for two players.
std::optional<Puzzle> makePuzzle(const Rules& rules, int in, std::uint64_t seed,
                                 const Limits& limits = {}, const PuzzleTheme& theme = {});

/// As makePuzzle(), or else the longest shorter one that there is.
std::optional<Puzzle> makePuzzleUpTo(const Rules& rules, int in, std::uint64_t seed,
                                     const Limits& limits = {}, const PuzzleTheme& theme = {});

/// Easy on Monday, and harder through the week.
std::optional<Puzzle> puzzleOfTheDay(QDate day, const Limits& limits = {});

/// A game, and the moves of it that somebody made themselves.
struct OwnMoves {
    Game game;
    std::vector<std::size_t> plies;
};

/// Those of each finished game of two among `records`, made by the player with `id`.
std::vector<OwnMoves> ownMovesIn(const std::vector<Record>& records, const QString& id);

/// A position of `games` in which a short win was missed or allowed, and whose id is not in `done`:
/// the next after the one with the id `last`, going round.
std::optional<Puzzle> puzzleOfMistakes(const std::vector<OwnMoves>& games, const QStringList& done,
                                       const QString& last = {}, const Limits& limits = {});

} // namespace gato
