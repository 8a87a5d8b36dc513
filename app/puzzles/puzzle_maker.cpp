#include "puzzles/puzzle_maker.h"

#include "record/positions.h"

#include <algorithm>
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
/// Most defences have several, and each is dear to find.
constexpr int mostDefences = 3;
/// How far from a game's end a win is looked for, besides its own length.
constexpr std::size_t pliesBeforeTheEnd = 8;
constexpr int longestMissedWin = 4;

Limits limitsForProofs(const Limits& limits) {
    return {.memory = memoryForProofs, .shouldStop = limits.shouldStop};
}

// Careful players who look no further than a move leave forced wins lying about, and beginners
// leave lines. Random first moves keep their games apart, and off the floor.
Game playedGame(const Rules& rules, Level level, std::mt19937_64& random) {
    const std::size_t looseMoves =
        rules.gravity() ? 2 + random() % (rules.width() + rules.height()) : 4;
    const Level loose = rules.gravity() ? Level::Random : Level::Easy;
    Game game{rules};
    while (!game.isOver()) {
        game.play(suggest(game, game.moves().size() < looseMoves ? loose : level,
                          {.seed = random(), .nodes = nodesForAProof})
                      ->move)
            .value();
    }
    return game;
}

/// Lower is better. A first move that merely blocks a line finds itself, and one on the floor is
/// where a beginner looks anyway.
std::size_t flawsOf(const Puzzle& puzzle, bool wantsHeight) {
    const Rules& rules = puzzle.game.rules();
    const bool isForced = puzzle.in > 1 && threatens(puzzle.game, rules.after(*puzzle.game.turn()));
    const bool isLow = wantsHeight && rules.gravity() && puzzle.solutions.front().row == 0;
    return 2 * (puzzle.solutions.size() - 1) + (isForced ? 1 : 0) + (isLow ? 1 : 0);
}

std::optional<Puzzle> defenceIn(const Game& position, std::optional<Idea::Name> kind,
                                PuzzleProver& prover) {
    const auto danger = prover.dangerIn(position);
    if (!danger ||
        (kind ? danger->idea.name != kind : danger->idea.name == Idea::Name::AllowedRun)) {
        return std::nullopt;
    }
    // It would be a poor lesson to praise a move that loses a little later.
    const auto holds = [&](Cell move) {
        Game next = position;
        next.play(move).value();
        return next.isOver() || prover.winsWithin(next, longestMissedWin - 1) == false;
    };
    return std::ranges::all_of(danger->mends, holds)
               ? std::optional{Puzzle{position, 1, danger->mends, Puzzle::Goal::Defend}}
               : std::nullopt;
}

std::optional<Puzzle> puzzleOn(const PuzzleTheme& theme, const Game& position, int in,
                               PuzzleProver& prover) {
    if (theme.goal == Puzzle::Goal::Defend) {
        return defenceIn(position, theme.idea, prover);
    }
    const auto isOnTheme = [&](Cell move) {
        const auto idea = prover.ideaOf(position, move);
        return idea && idea->name == theme.idea && idea->after.empty();
    };
    const auto found = prover.puzzleIn(position, in);
    return found && (!theme.idea || std::ranges::all_of(found->solutions, isOnTheme))
               ? found
               : std::nullopt;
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

std::optional<Puzzle> puzzleOfMistake(Cell move, const Game& position, PuzzleProver& prover) {
    if (auto missed = winMissedBy(move, position, prover)) {
        return missed;
    }
    const auto mistake = prover.mistakeIn(position, move);
    if (!mistake || !isLapseInDefence(mistake->idea.name)) {
        return std::nullopt;
    }
    return Puzzle{replayed(position, position.moves()), 1, mistake->mends, Puzzle::Goal::Defend};
}

} // namespace

std::optional<Puzzle> makePuzzle(const Rules& rules, int in, std::uint64_t seed,
                                 const Limits& limits, const PuzzleTheme& theme) {
    Engine engine;
    PuzzleProver prover{engine, limitsForProofs(limits), nodesForAProof};
    std::mt19937_64 random{seed};
    constexpr int oneOnTheFloorIn = 5;
    const bool wantsHeight = random() % oneOnTheFloorIn != 0;
    const Level level = in == 1 && theme.goal == Puzzle::Goal::Win ? Level::Easy : Level::Medium;
    // Nobody who looks only a move ahead sees a foul trap, so those lie anywhere in a game.
    const std::size_t plies =
        theme.idea == Idea::Name::FoulTrap ? rules.cellCount() : 2 * in + pliesBeforeTheEnd;
    std::optional<Puzzle> best;
    int candidates = 0;
    for (int games = 0; games < mostGames && prover.failures() < mostFailures; ++games) {
        Game game = playedGame(rules, level, random);
        for (std::size_t left = plies; left > 0 && game.undo(); --left) {
            if (prover.isStopped()) {
                return std::nullopt;
            }
            const auto found = puzzleOn(theme, replayed(game, game.moves()), in, prover);
            if (!found) {
                continue;
            }
            if (!best || flawsOf(*found, wantsHeight) < flawsOf(*best, wantsHeight)) {
                best = found;
            }
            if (flawsOf(*best, wantsHeight) == 0 ||
                ++candidates == (theme.goal == Puzzle::Goal::Win ? mostCandidates : mostDefences)) {
                return best;
            }
        }
    }
    return best;
}

std::optional<Puzzle> makePuzzleUpTo(const Rules& rules, int in, std::uint64_t seed,
                                     const Limits& limits, const PuzzleTheme& theme) {
    std::optional<Puzzle> puzzle;
    for (; in >= theme.lengths(rules).first && !puzzle; --in) {
        puzzle = makePuzzle(rules, in, seed, limits, theme);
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
                                    : puzzleOfMistake(game.moves()[ply], position, prover);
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
