#pragma once

#include "engine/scope.h"

#include <gato/game.h>

#include <array>
#include <cstdint>
#include <vector>

namespace gato::engine {

/// A game as a search needs it: quick to play and take back, and always knowing
/// who threatens what.
///
/// It watches every window: k neighbouring cells that could become a line. A cell is its number in
/// reading order from 0, and a player is the index of a Mark.
class Position {
public:
    static constexpr int none = -1;
    /// It is that of every search in this folder.
    static constexpr Scope scope{.mostPlayers = Rules::maxPlayers,
                                 .gravity = Scope::Rule::Either,
                                 .misere = Scope::Rule::Either,
                                 .exact = Scope::Rule::Either};
    /// Where it is true until a move is played: it knows which cells renju forbids now, and no
    /// more.
    static constexpr Scope scopeAtAGlance = [] {
        Scope wider = scope;
        wider.renju = Scope::Rule::Either;
        return wider;
    }();

    /// @pre The game is in scope, and is not over.
    explicit Position(const Game& game);

    /// @pre The cell is playable, and does not complete a line: searches stop before that.
    void play(int cell);
    /// @pre `cell` is the last one played.
    void undo(int cell);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] int mover() const { return mover_; }
    /// Who moves after `player`.
    [[nodiscard]] int after(int player) const {
        return player + 1 == rules_.players() ? 0 : player + 1;
    }
    [[nodiscard]] int emptyCount() const { return emptyCount_; }
    [[nodiscard]] std::uint64_t key() const { return key_; }

    [[nodiscard]] bool isPlayable(int cell) const {
        const int below = cell + rules_.width();
        return marks_[cell] == none &&
               (!rules_.gravity() || below >= std::ssize(marks_) || marks_[below] != none);
    }
    [[nodiscard]] std::vector<int> moves() const;

    /// Whether `player`'s mark on the empty `cell` would make a line.
    [[nodiscard]] bool completes(int player, int cell) const {
        return completions_[cell][player] != 0;
    }
    /// Whether `player` would make a line on a cell that the mover is forbidden.
    [[nodiscard]] bool hasUnblockableLine(int player) const;
    /// The playable cells on which `player` would make a line.
    struct Threats {
        int count = 0;
        int cell = none; ///< One of them.
    };
    [[nodiscard]] Threats threatsOf(int player) const;
    /// Whether playing `cell` lets the next player make a line right above it.
    [[nodiscard]] bool opensLineAbove(int cell) const {
        return rules_.gravity() && cell >= rules_.width() &&
               completes(after(mover_), cell - rules_.width());
    }

    /// How near `player` is to making lines, summed over the windows still open to them.
    [[nodiscard]] int promise(int player) const { return promise_[player]; }
    /// What a mark of the mover on a cell would do to the windows through it.
    struct Gain {
        int built = 0;  ///< The mover's own promise gained.
        int spoilt = 0; ///< What the others would have gained there.
    };
    [[nodiscard]] Gain gainAt(int cell) const;

private:
    /// In marks_, a free cell that the mover may not play.
    static constexpr std::int16_t barred = -2;

    struct Window {
        std::int16_t emptySum = 0; ///< With one cell left, the sum of the empty cells is that cell.
        std::int16_t marks = 0;
        std::int16_t owner = none; ///< Who marked it first.
        std::int16_t foreign = 0;  ///< Marks of other players.
        /// With exactly k, the cells at its ends, where the owner's mark would make it too long.
        std::array<std::int16_t, 2> flanks{none, none};
    };

    void addWindows();
    void put(int cell, int player);
    void tallyAround(int cell, int sign);
    void tally(const Window& window, int sign);
    [[nodiscard]] bool isOpen(const Window& window) const;
    [[nodiscard]] int threatWorth(int player, int cell) const;

    Rules rules_;
    int starter_;
    int mover_;
    int emptyCount_;
    std::uint64_t key_ = 0;
    std::vector<std::int16_t> marks_;
    std::vector<Window> windows_;
    std::vector<std::vector<std::int16_t>> windowsThrough_;
    std::vector<std::vector<std::int16_t>> windowsFlanked_;
    std::vector<std::array<std::uint8_t, Rules::maxPlayers>> completions_;
    std::array<std::vector<std::int16_t>, Rules::maxPlayers> completingCells_;
    std::array<int, Rules::maxPlayers> promise_{};
    std::array<int, Rules::maxSide + 1> worthOfMarks_{};
};

} // namespace gato::engine
