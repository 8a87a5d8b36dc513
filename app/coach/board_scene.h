#pragma once

#include "coach/hint.h"
#include "coach/outcomes.h"

#include <QString>

namespace gato {

/// What is drawn over a board's marks, in the window and on the page alike.
struct BoardNotes {
    /// The number to write on the mark of the move at `ply`, of `moves` in all; 0 for none.
    [[nodiscard]] std::size_t numberOf(std::size_t ply, std::size_t moves) const {
        if (numbered) {
            return ply + 1;
        }
        return isGhost(ply, moves) ? ply + ghosts + 1 - moves : 0;
    }
    [[nodiscard]] bool isGhost(std::size_t ply, std::size_t moves) const {
        return ply + ghosts >= moves;
    }

    void show(const Hint& hint) {
        const auto& [suggestion, showsCell] = hint;
        advice = showsCell ? std::optional{suggestion} : std::nullopt;
        lookAt = showsCell ? suggestion.cells : std::vector<Cell>{};
        if (suggestion.idea) {
            lookAt = showsCell ? suggestion.idea->cells : suggestion.idea->marks;
        }
        std::erase(lookAt, suggestion.move);
    }

    std::optional<Suggestion> advice = std::nullopt; ///< A hint, or a review's better move.
    std::optional<Cell> slip = std::nullopt;         ///< The move made in place of `advice`.
    std::vector<Cell> lookAt = {};                   ///< What the coach is talking about.
    std::vector<Threat> threats = {};
    OutcomeByMove outcomes = {};
    std::vector<Cell> branches = {};     ///< The moves that a study's tree has from here.
    std::map<Cell, QString> markup = {}; ///< Its labels and marks there.
    std::size_t ghosts = 0;              ///< How many of the last moves are only being shown.
    bool numbered = false;
    bool isSetUp = false;   ///< Then a press on a mark takes it off.
    bool isMarking = false; ///< Then a press means that very cell, even with gravity.
    std::optional<Foul> foul = std::nullopt; ///< The forbidden move that was just tried.
};

/// All that a board shows.
struct BoardScene {
    Game game;
    bool playable = false; ///< Whether choosing a cell makes a move.
    BoardNotes notes = {};
};

} // namespace gato
