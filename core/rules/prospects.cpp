// Whether a player can still win, with everybody's help.

#include <gato/game.h>

#include <algorithm>
#include <array>
#include <unordered_set>

namespace gato {

namespace {

int movesLeftTo(const Game& game, Mark mark) {
    const auto filled = game.setup().size() + game.moves().size();
    const std::size_t end = game.moves().size() + (game.rules().cellCount() - filled);
    int moves = 0;
    for (std::size_t ply = game.moves().size(); ply < end; ++ply) {
        moves += game.moverOf(ply) == mark ? 1 : 0;
    }
    return moves;
}

bool fitsLine(const Game& game, Mark maker, Cell first, Cell step, int moves) {
    const Rules& rules = game.rules();
    const auto at = [&](int index) {
        return Cell{first.column + index * step.column, first.row + index * step.row};
    };
    for (int index = 0; index < rules.k(); ++index) {
        const auto mark = game.at(at(index));
        if (!rules.contains(at(index)) || (mark && mark != maker)) {
            return false;
        }
        moves -= mark ? 0 : 1;
    }
    const bool wouldBeTooLong = game.at(at(-1)) == maker || game.at(at(rules.k())) == maker;
    return moves >= 0 && !(wouldBeTooLong && rules.exactFor(maker));
}

bool hasRoomForLine(const Game& game, Mark maker) {
    constexpr std::array<Cell, 4> steps{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
    const int moves = movesLeftTo(game, maker);
    for (int index = 0; index < game.rules().cellCount(); ++index) {
        const auto fits = [&](Cell step) {
            return fitsLine(game, maker, game.rules().cellAt(index), step, moves);
        };
        if (std::ranges::any_of(steps, fits)) {
            return true;
        }
    }
    return false;
}

/// Room is not enough: marks fall, and another's line may have to come first.
bool reachesWin(Game& game, Mark mark, std::unordered_set<std::uint64_t>& seen) {
    constexpr std::size_t mostPositions = 2000;
    if (game.isOver()) {
        return game.winner() == mark;
    }
    if (!seen.insert(game.hash()).second) {
        return false;
    }
    constexpr std::size_t mostMoves = 12;
    const auto moves = game.legalMovesView();
    if (seen.size() > mostPositions || moves.size() > mostMoves) {
        return true;
    }
    return std::ranges::any_of(std::vector(moves.begin(), moves.end()), [&](Cell move) {
        game.play(move).value();
        const bool wins = reachesWin(game, mark, seen);
        game.undo().value();
        return wins;
    });
}

} // namespace

bool canStillWin(const Game& game, Mark mark) {
    if (game.isOver()) {
        return game.winner() == mark;
    }
    const Rules& rules = game.rules();
    // Under renju, O also wins where X is left with only forbidden moves.
    const bool mayWinByFoul = rules.hasFouls() && mark == Mark::O && !game.forbidden().empty();
    Game trial = game;
    std::unordered_set<std::uint64_t> seen;
    return (mayWinByFoul || hasRoomForLine(game, rules.misere() ? rules.after(mark) : mark)) &&
           reachesWin(trial, mark, seen);
}

} // namespace gato
