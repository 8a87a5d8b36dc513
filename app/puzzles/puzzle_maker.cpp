#include "puzzles/puzzle_maker.h"

#include "record/positions.h"

#include <random>

namespace gato {
namespace {

constexpr std::size_t memoryForProofs = std::size_t{16} << 20;
constexpr std::uint64_t nodesForAProof = 30'000;
/// The search for a puzzle ends after so many games, or so many proofs that ran out.
constexpr int mostGames = 600;
constexpr int mostFailures = 300;
/// It goes on for a puzzle with one solution until it has seen so many others.
constexpr int mostCandidates = 12;
/// How far from a game's end a win is looked for, besides its own length.
constexpr std::size_t pliesBeforeTheEnd = 8;
constexpr int longestMissedWin = 4;

Limits limitsForProofs(const Limits& limits) {
    return {.memory = memoryForProofs, .shouldStop = limits.shouldStop};
}

// Careful players who look no further than a move leave forced wins lying about. A beginner's first
// moves keep their games apart.
Game playedGame(const Rules& rules, std::mt19937_64& random) {
    constexpr std::size_t looseMoves = 4;
    Game game{rules};
    while (!game.isOver()) {
        const Level level = game.moves().size() < looseMoves ? Level::Easy : Level::Medium;
        game.play(suggest(game, level, {.seed = random(), .nodes = nodesForAProof})->move).value();
    }
    return game;
}

/// Lower is better. A first move that merely blocks a line finds itself.
std::size_t flawsOf(const Puzzle& puzzle) {
    const Mark opponent = puzzle.game.rules().after(*puzzle.game.turn());
    const bool isForced = puzzle.in > 1 && !threatsOf(puzzle.game, opponent).empty();
    return 2 * (puzzle.solutions.size() - 1) + (isForced ? 1 : 0);
}

std::optional<Puzzle> winMissedBy(Cell move, const Game& position, PuzzleProver& prover) {
    if (prover.winsWithin(position, longestMissedWin) != true) {
        return std::nullopt;
    }
    for (int in = 1; in <= longestMissedWin; ++in) {
        // Winning a move later is no mistake, unless the line was there to be made.
        if (prover.winsBy(position, move, in == 1 ? 1 : in + 1) != false) {
            break;
        }
        if (auto puzzle = prover.puzzleIn(replayed(position, position.moves()), in)) {
            return puzzle;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Puzzle> makePuzzle(const Rules& rules, int in, std::uint64_t seed,
                                 const Limits& limits) {
    Engine engine;
    PuzzleProver prover{engine, limitsForProofs(limits), nodesForAProof};
    std::mt19937_64 random{seed};
    std::optional<Puzzle> best;
    int candidates = 0;
    for (int games = 0; games < mostGames && prover.failures() < mostFailures; ++games) {
        Game game = playedGame(rules, random);
        for (std::size_t left = 2 * in + pliesBeforeTheEnd; left > 0 && game.undo(); --left) {
            if (prover.isStopped()) {
                return std::nullopt;
            }
            const auto found = prover.puzzleIn(replayed(game, game.moves()), in);
            if (!found) {
                continue;
            }
            if (!best || flawsOf(*found) < flawsOf(*best)) {
                best = found;
            }
            if (flawsOf(*best) == 0 || ++candidates == mostCandidates) {
                return best;
            }
        }
    }
    return best;
}

std::optional<Puzzle> makePuzzleUpTo(const Rules& rules, int in, std::uint64_t seed,
                                     const Limits& limits) {
    std::optional<Puzzle> puzzle;
    for (; in > 0 && !puzzle; --in) {
        puzzle = makePuzzle(rules, in, seed, limits);
    }
    return puzzle;
}

std::optional<Puzzle> puzzleOfTheDay(QDate day, const Limits& limits) {
    const std::array<std::pair<Rules, int>, 7> week{{{Rules::classic(), 2},
                                                     {Rules::four(), 2},
                                                     {Rules::gomoku(), 2},
                                                     {Rules::four(), 3},
                                                     {Rules::gomoku(), 3},
                                                     {Rules::four(), 4},
                                                     {Rules::gomoku(), 4}}};
    const auto& [rules, in] = week[day.dayOfWeek() - 1];
    return makePuzzleUpTo(rules, in, static_cast<std::uint64_t>(day.toJulianDay()), limits);
}

std::vector<OwnMoves> ownMovesIn(const std::vector<Record>& records, const QString& id) {
    std::vector<OwnMoves> games;
    for (const Record& record : records) {
        // One that can still be resumed would have its answer given away.
        if (record.rules().players() != 2 || !record.game.isOver()) {
            continue;
        }
        OwnMoves& own = games.emplace_back(OwnMoves{record.game});
        for (std::size_t ply = 0; ply < record.game.moves().size(); ++ply) {
            if (record.moverOf(ply).id == id) {
                own.plies.push_back(ply);
            }
        }
    }
    return games;
}

std::optional<Puzzle> puzzleOfMistakes(const std::vector<OwnMoves>& games, const QStringList& done,
                                       const QString& last, const Limits& limits) {
    Engine engine;
    PuzzleProver prover{engine, limitsForProofs(limits), nodesForAProof};
    std::optional<Puzzle> first;
    QStringList passed = done;
    bool isPastLast = last.isEmpty();
    for (const auto& [game, plies] : games) {
        for (const std::size_t ply : plies) {
            if (prover.isStopped()) {
                return first;
            }
            const Game position = positionAfter(game, ply);
            const QString id = Puzzle{position}.id();
            const auto missed = passed.contains(id)
                                    ? std::nullopt
                                    : winMissedBy(game.moves()[ply], position, prover);
            if (missed && isPastLast) {
                return missed;
            }
            if (missed) {
                passed += id; // The same mistake may have been made again.
                first = first ? first : missed;
            }
            isPastLast = isPastLast || (id == last && passed.contains(id));
        }
    }
    return first;
}

} // namespace gato
