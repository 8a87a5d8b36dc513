/// @file
/// Why a move is good or bad, in a word that a person can use in their next game.
#pragma once

#include <gato/game.h>

#include <vector>

namespace gato {

/// Why a move is good or bad, with the cells to look at. The engine names none that is untrue.
struct Idea {
    /// What holds after the move, and what Idea::cells are. Later versions may add values.
    enum class Name {
        Line,        ///< The mover has made a line. The rest of it.
        Block,       ///< The move stops a line. Its marks.
        Fork,        ///< The mover would win on either of two cells that can be played. Those.
        Stacked,     ///< They would win on a cell that can be played, and on the one above. Those.
        ForcingRun,  ///< Each of their moves threatens a line, until one can't be met. Those moves.
        Zugzwang,    ///< The opponent must in the end play under the mover's threat. That threat.
        OpenThree,   ///< In gomoku, a three that can become an open four. Its marks.
        FourThree,   ///< A four and an open three at once, which win. Their marks.
        DoubleThree, ///< Two open threes at once. Their marks.
        FoulTrap,    ///< A four that renju forbids X to block. Its marks.
        Threat,      ///< The mover would win on one cell that can be played. That cell.
        StopsFork,   ///< The opponent could have forked, and now can't. Where they could have.

        // Mistakes.
        MissedWin,   ///< There was a line to be made. Where.
        MissedBlock, ///< The next player can make a line that could have been stopped. Where.
        PlayedUnder, ///< The move lets the next player make a line on top of it. Where.
        MissedFork,  ///< There was a fork, a stack or a foul trap. The cells of that idea.
        AllowedFork, ///< The opponent now has one of those. The cells of that idea.
        MissedRun,   ///< There was a forcing run. Its moves.
        AllowedRun,  ///< The opponent now has a forcing run. Its moves.
    };

    Name name = Name::Line;       ///< Which idea it is.
    std::vector<Cell> cells = {}; ///< As its name says.
    /// Where the idea lies further on: both players' moves that lead there, from the position
    /// before the move. Those of a missed chance start with the move that would have taken it.
    std::vector<Cell> after = {};
    /// The marks that it builds on, of those that are on the board before the move.
    std::vector<Cell> marks = {};

    /// Compares every field.
    friend bool operator==(const Idea&, const Idea&) = default;
};

/// A move that is plainly worse than another, whatever perfect play would make of either.
struct Mistake {
    Idea idea;               ///< What it missed or allowed.
    std::vector<Cell> mends; ///< The moves that would not have. There is at least one.

    /// Compares both.
    friend bool operator==(const Mistake&, const Mistake&) = default;
};

/// A free cell on which a player would make a line.
struct Threat {
    Cell cell;              ///< Where.
    Mark mark = Mark::X;    ///< Whose line it would be.
    bool isWaiting = false; ///< With gravity: the cell below it is still free.

    /// Compares every field.
    friend bool operator==(const Threat&, const Threat&) = default;
};

/// Every player's threats, in reading order. A finished game has none.
[[nodiscard]] std::vector<Threat> threatsIn(const Game& game);

} // namespace gato
