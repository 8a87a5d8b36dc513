/// @file
/// The computer: a move and its reason, the exact value of a position, and a game judged.
///
/// Each function works on its own copy of the game, so any number may run at once.
#pragma once

#include <gato/game.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace gato {

/// How well the computer plays.
enum class Level {
    Random, ///< Any legal move, each as likely as the next.
    Easy,   ///< Takes a win that it sees, and makes a beginner's mistakes.
    Medium, ///< Never misses a win or a block in one move.
    Hard,   ///< Sees forks and short forced wins, but can be outplanned.
    Best,   ///< Perfect wherever it can solve the position in its time.
};

/// What a search may spend.
struct Limits {
    /// The time allowed. Left out, it is 1 s for suggest(), 1 s a position for review(), and
    /// without end for solve(). Levels below Level::Best count nodes, and stop early only for this.
    std::optional<std::chrono::milliseconds> time = std::nullopt;
    /// The most memory to take, in bytes. It is taken only when needed. Whatever it says, a search
    /// may need 1.5 MiB.
    std::size_t memory = std::size_t{64} << 20;
    /// Makes the choice between equal moves repeatable. Left out, games vary.
    std::optional<std::uint64_t> seed = std::nullopt;
    /// Polled often, on the searching thread. Within 50 ms of its first `true`, the search answers
    /// with what it has.
    std::function<bool()> shouldStop = nullptr;
};

/// Why a move was suggested. Later versions may add values.
enum class Reason {
    Wins,       ///< It ends the game with a win. The cells are the rest of the line.
    Blocks,     ///< It stops a line on the next move. The cells are the marks of that line.
    Fork,       ///< It makes two threats at once. The cells are where they would win.
    ForcedWin,  ///< It wins whatever is answered. The cells, where known, are one way there.
    HoldsDraw,  ///< No move wins, and this one does not lose.
    DelaysLoss, ///< Every move loses against best play; none was found to last longer.
    Estimate,   ///< It looks best; nothing is certain.
};

/// A move, and why.
struct Suggestion {
    Cell move;                        ///< A legal move.
    Reason reason = Reason::Estimate; ///< Why this one.
    std::vector<Cell> cells;          ///< The cells that the reason is about.
    bool proven = false;              ///< Whether the reason is certain, and no estimate.
    /// For a proven win or loss, the most moves until the end, counting both players' and this one.
    /// Of a block, an odd number says that it wins, and an even one that the game is lost anyway.
    std::optional<int> plies = std::nullopt;
};

/// The move of a computer at @p level, for the player to move in @p game.
/// @return Error::GameOver if nobody is to move.
[[nodiscard]] Result<Suggestion> suggest(const Game& game, Level level = Level::Best,
                                         const Limits& limits = {});

/// The result of best play, for one player.
enum class Value {
    Win,     ///< That player can force a win.
    Draw,    ///< Neither can force a win.
    Loss,    ///< The other player can force a win.
    Unknown, ///< The search ended before a proof.
};

/// How much solve() proves.
enum class Proof {
    Strong, ///< The value, and how many moves it takes.
    Weak,   ///< The value alone, which is quicker.
};

/// What solve() proved.
struct Solution {
    Value value = Value::Unknown; ///< For the player to move.
    /// Moves to the end when the winner hurries and the loser delays. There is none for a draw, an
    /// unknown value or a weak proof, or if the search ended after the value but before this.
    std::optional<int> plies = std::nullopt;
    /// A move that keeps the value; none if the value is unknown.
    std::optional<Cell> move = std::nullopt;
    std::uint64_t nodes = 0; ///< Positions searched.
};

/// The exact value of @p game for the player to move. It never calls a guess a proof.
/// @return Error::GameOver, or Error::NeedsTwoPlayers.
[[nodiscard]] Result<Solution> solve(const Game& game, const Limits& limits = {},
                                     Proof proof = Proof::Strong);

/// What a move did to its player's chances. Later versions may add values.
enum class Verdict {
    Sound,     ///< It provably kept the position's value.
    ThrewWin,  ///< There was a forced win, and the move let it go.
    ThrewDraw, ///< The move lets another player force a win, where a better one did not.
    Unknown,   ///< The search ended before a proof.
};

/// One move of a game, judged.
struct Judgement {
    Cell move;                          ///< The move made.
    Mark mark = Mark::X;                ///< Who made it.
    Verdict verdict = Verdict::Unknown; ///< What it did.
    /// What to play instead, where the move threw something away.
    std::optional<Suggestion> better = std::nullopt;
    /// Whether the verdict rests on proofs alone, and on no estimate.
    bool proven = false;
};

/// Judges each move of @p game, in order. The time of @p limits is for each position.
[[nodiscard]] std::vector<Judgement> review(const Game& game, const Limits& limits = {});

} // namespace gato
