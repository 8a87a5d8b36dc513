/// @file
/// The computer: a move and its reason, the value of a position or of each move, and a game judged.
///
/// Each function works on its own copy of the game, so any number may run at once. They start from
/// nothing each time; an Engine remembers.
#pragma once

#include <gato/game.h>
#include <gato/idea.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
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
    /// The time allowed. With neither this nor #nodes, it is 1 s for suggest() (at four in a row,
    /// up to 10 s for a proof), 1 s a position for review(), 10 s for analyse() and examine(), and
    /// without end for solve(). Levels below Level::Best have small limits of their own, and stop
    /// early only for these.
    std::optional<std::chrono::milliseconds> time = std::nullopt;
    /// The most memory to take, in bytes. It is taken only when needed. Whatever it says, a search
    /// may need 1.5 MiB for each thread.
    std::size_t memory = std::size_t{64} << 20;
    /// Makes the choice between equal moves repeatable. Left out, games vary.
    std::optional<std::uint64_t> seed = std::nullopt;
    /// Polled often, on the calling thread. Within 50 ms of its first `true`, the search answers
    /// with what it has.
    std::function<bool()> shouldStop = nullptr;
    /// The most positions to search. With this, a seed, one thread and no time, every function and
    /// every new Engine gives the same answers each time.
    std::optional<std::uint64_t> nodes = std::nullopt;
    /// The threads to search on, the calling one included, up to 256. 0 means one for each core.
    int threads = 1;
};

/// Why a move was suggested. Later versions may add values.
enum class Reason {
    Wins,        ///< It ends the game with a win. The cells are the rest of the line.
    Blocks,      ///< It stops a line on the next move. The cells are the marks of that line.
    Fork,        ///< It makes two threats at once. The cells are where they would win.
    ForcedWin,   ///< It wins whatever is answered. The cells, where known, are one way there.
    HoldsDraw,   ///< No move wins, and this one does not lose.
    DelaysLoss,  ///< Every move loses against best play; none was found to last longer.
    Estimate,    ///< It looks best; nothing is certain.
    ForcesFoul,  ///< It makes a four that renju forbids X to block. The cell is that block.
    CannotBlock, ///< X loses, since the block is forbidden. The cell is that block.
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
    /// What to remember it by, if anything. Only Level::Best looks further than the move itself.
    std::optional<Idea> idea = std::nullopt;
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

/// What one move leads to, for the player who makes it.
struct MoveValue {
    Cell move;                    ///< A legal move.
    Value value = Value::Unknown; ///< Proven, unless it is unknown.
    /// As in Solution, counting this move.
    std::optional<int> plies = std::nullopt;
    /// Only where the value is unknown: from -1 for a likely loss to 1 for a likely win.
    std::optional<double> estimate = std::nullopt;
    /// The play expected, starting with this move, as far as it is known.
    std::vector<Cell> line = {};

    /// Compares every field.
    friend bool operator==(const MoveValue&, const MoveValue&) = default;
};

/// Every legal move, the best first.
using Analysis = std::vector<MoveValue>;

/// Told of each improvement to an analysis: one call at a time, on any of the searching threads.
using AnalysisProgress = std::function<void(const Analysis&)>;

/// The value of each move in @p game. It ends when all are exact, or at the limits.
/// @return Error::GameOver, or Error::NeedsTwoPlayers.
[[nodiscard]] Result<Analysis> analyse(const Game& game, const Limits& limits = {},
                                       const AnalysisProgress& progress = nullptr);

/// One of the best moves of a position, for the player who makes it.
struct BestLine {
    std::vector<Cell> moves;      ///< The move, and the play expected after it.
    Value value = Value::Unknown; ///< Proven, unless it is unknown.
    /// For a proven win or loss, the most moves until the end, where that is known.
    std::optional<int> plies = std::nullopt;
    /// Where the value is unknown, in five in a row: the share of such games that the player goes
    /// on to win, from 0 to 1, with a draw as half.
    std::optional<double> chance = std::nullopt;

    /// Compares every field.
    friend bool operator==(const BestLine&, const BestLine&) = default;
};

/// The best few moves of a position.
struct Examination {
    std::vector<BestLine> lines; ///< The best first.
    int depth = 0;               ///< In moves, or 0 where the search doesn't go by depth.
    bool isFinished = false;     ///< Whether more time would show nothing more.

    /// Compares every field.
    friend bool operator==(const Examination&, const Examination&) = default;
};

/// Told of each improvement to an examination: one call at a time, on any searching thread.
using ExaminationProgress = std::function<void(const Examination&)>;

/// Up to so many @p lines from @p game. On a large board it sees much further than analyse(), which
/// shares its time among all moves. It ends when it is finished, or at the limits.
/// @return Error::GameOver, or Error::NeedsTwoPlayers.
[[nodiscard]] Result<Examination> examine(const Game& game, int lines, const Limits& limits = {},
                                          const ExaminationProgress& progress = nullptr);

/// What a move did to its player's chances. Later versions may add values.
enum class Verdict {
    Sound,     ///< It provably kept the position's value.
    ThrewWin,  ///< There was a forced win, and the move let it go.
    ThrewDraw, ///< The move lets another player force a win, where a better one did not.
    Unknown,   ///< The search ended before a proof.
    MissedWin, ///< A line was there to be made, though the move threw nothing away.
    /// It let the opponent make a line, and another move would not have. It threw nothing away.
    MissedBlock,
};

/// One move of a game, judged.
struct Judgement {
    Cell move;                          ///< The move made.
    Mark mark = Mark::X;                ///< Who made it.
    Verdict verdict = Verdict::Unknown; ///< What it did.
    /// What to play instead, where the move threw or missed something.
    std::optional<Suggestion> better = std::nullopt;
    /// Whether the verdict rests on proofs alone, and on no estimate.
    bool proven = false;
    /// What the game is proven to be worth to that player after the move, if there are two.
    Value value = Value::Unknown;
    /// Where that is unknown, how it seems: from -1 for a likely loss to 1 for a likely win.
    std::optional<double> estimate = std::nullopt;
    /// What was plainly wrong with it. In a game that was lost already, a sound move can have one.
    std::optional<Mistake> mistake = std::nullopt;
    /// The idea of a move that was no mistake.
    std::optional<Idea> merit = std::nullopt;
};

/// Judges each move of @p game, in order. The time and the nodes of @p limits are for each position
/// on average: what an easy one leaves goes to the others.
[[nodiscard]] std::vector<Judgement> review(const Game& game, const Limits& limits = {});

/// The index in @p judgements, which are of @p game, of the move that @p mark should learn from
/// first: of the mistakes that cost them, the one that is punished soonest. None if they made none.
[[nodiscard]] std::optional<std::size_t> lessonFor(Mark mark, const Game& game,
                                                   const std::vector<Judgement>& judgements);

namespace engine {
class Team;
}

/// The same questions, for a caller with many of them. It keeps its tables from one call to
/// the next, for as long as the rules, the starter, the memory and the threads stay the same. One
/// call may run at a time.
class Engine {
public:
    Engine();                             ///< Takes no memory until it is asked something.
    Engine(Engine&&) noexcept;            ///< Takes over the tables.
    Engine& operator=(Engine&&) noexcept; ///< Takes over the tables, and frees its own.
    ~Engine();                            ///< Frees the tables.

    /// As gato::suggest().
    [[nodiscard]] Result<Suggestion> suggest(const Game& game, Level level = Level::Best,
                                             const Limits& limits = {});
    /// As gato::solve().
    [[nodiscard]] Result<Solution> solve(const Game& game, const Limits& limits = {},
                                         Proof proof = Proof::Strong);
    /// As gato::analyse().
    [[nodiscard]] Result<Analysis> analyse(const Game& game, const Limits& limits = {},
                                           const AnalysisProgress& progress = nullptr);
    /// As gato::examine().
    [[nodiscard]] Result<Examination> examine(const Game& game, int lines,
                                              const Limits& limits = {},
                                              const ExaminationProgress& progress = nullptr);
    /// As gato::review().
    [[nodiscard]] std::vector<Judgement> review(const Game& game, const Limits& limits = {});
    /// Whether @p mark can force a win within @p plies moves, counting both players'. It is far
    /// quicker than solve(), as it looks no further. There is no answer if the limits end first.
    /// @return Error::NeedsTwoPlayers.
    [[nodiscard]] Result<std::optional<bool>> winsWithin(const Game& game, Mark mark, int plies,
                                                         const Limits& limits = {});

    /// The idea of @p move, as suggest() would give it.
    /// @return What Game::play() would refuse it for.
    [[nodiscard]] Result<std::optional<Idea>> ideaOf(const Game& game, Cell move,
                                                     const Limits& limits = {});
    /// What is plainly wrong with @p move, if that is found within the limits.
    /// @return What Game::play() would refuse it for.
    [[nodiscard]] Result<std::optional<Mistake>> mistakeIn(const Game& game, Cell move,
                                                           const Limits& limits = {});

private:
    engine::Team& teamFor(const Game& game, const Limits& limits);

    std::unique_ptr<engine::Team> team_;
};

} // namespace gato
