/// @file
/// Games in a row, with a score.
#pragma once

#include <gato/game.h>

#include <array>
#include <optional>
#include <string_view>

namespace gato {

/// The results of a match.
struct Score {
    std::array<int, Rules::maxPlayers> wins{}; ///< Games won, by indexOf(Mark).
    int draws = 0;                             ///< Games drawn.

    /// The games that @p mark has won.
    [[nodiscard]] int of(Mark mark) const { return wins[static_cast<std::size_t>(mark)]; }
    /// Compares every count.
    friend bool operator==(const Score&, const Score&) = default;
};

/// Games in a row under the same rules. It is a value, like Game.
class Match {
public:
    /// A first game, which X starts.
    explicit Match(const Rules& rules = Rules::classic()) : game_(rules) {}
    /// Resumes a match at @p game, after games whose results were @p earlier.
    explicit Match(Game game, const Score& earlier = {});

    Result<Cell> play(Cell cell) { return game_.play(cell); }             ///< As Game::play().
    Result<Cell> play(std::string_view move) { return game_.play(move); } ///< As Game::play().
    /// As Game::undo(). Undoing the end of a game takes back its point.
    Result<Cell> undo() { return game_.undo(); }
    Result<Cell> redo() { return game_.redo(); } ///< As Game::redo().

    /// Starts the next game, once this one is over.
    /// @return Who starts it: nextStarter().
    Result<Mark> rematch();
    /// Empties the board, and X starts; a game that was set up returns to its set-up. The score
    /// stays.
    void reset();

    /// The game being played, or just finished.
    [[nodiscard]] const Game& game() const { return game_; }
    /// The results so far, game() included once it is over.
    [[nodiscard]] Score score() const;
    /// The results of the games before game().
    [[nodiscard]] const Score& earlierScore() const { return earlier_; }
    /// Who starts a rematch: the player after the winner or, after a draw, whoever made the
    /// second-to-last move. A set-up is played again as it was, and X starts all renju. None while
    /// the game goes on.
    [[nodiscard]] std::optional<Mark> nextStarter() const;

    /// Compares the games and the scores.
    friend bool operator==(const Match&, const Match&) = default;

private:
    Game game_;
    Score earlier_;
};

} // namespace gato
