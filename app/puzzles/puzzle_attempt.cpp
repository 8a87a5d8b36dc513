#include "puzzles/puzzle_attempt.h"

#include "record/positions.h"

#include <algorithm>
#include <ranges>

namespace gato {
namespace {

/// Many times what the puzzle itself was proved in.
constexpr std::uint64_t nodesForAnAnswer = 1'000'000;

Game afterPlaying(Game game, Cell move) {
    game.play(move).value();
    return game;
}

/// A reply to the solver's move after which they have no win within `in` more; a natural one, if
/// that will do or none is found.
Cell replyThatOutlasts(const Game& game, int in, PuzzleProver& prover) {
    const Mark solver = game.rules().after(*game.turn());
    const auto outlasts = [&](Cell reply) {
        const Game next = afterPlaying(game, reply);
        return next.isOver() ? next.winner() != solver
                             : !prover.isStopped() && prover.winsWithin(next, in) == false;
    };
    const Cell natural = prover.goodMove(game);
    if (outlasts(natural)) {
        return natural;
    }
    const std::vector<Cell> replies = game.legalMoves();
    const auto found = std::ranges::find_if(replies, outlasts);
    return found == replies.end() ? natural : *found;
}

/// Where a move leads.
struct Sequel {
    bool isRight = false;
    Game position;
};

/// Nothing without a proof.
std::optional<Sequel> sequelOfAttack(const PuzzleAttempt& attempt, Cell move,
                                     PuzzleProver& prover) {
    const auto wins = prover.winsBy(attempt.position, move, attempt.movesLeft());
    if (!wins) {
        return std::nullopt;
    }
    Game next = afterPlaying(attempt.position, move);
    if (!next.isOver()) {
        // The puzzle has no shorter solution, so a defence that lasts the whole time is the
        // hardest.
        next.play(replyThatOutlasts(next, attempt.movesLeft() - (*wins ? 2 : 1), prover)).value();
    }
    return Sequel{*wins, next};
}

/// `game`, after good moves by both to its end; or after only one, if the end is far.
Game playedOut(const Game& game, PuzzleProver& prover) {
    constexpr std::size_t mostMoves = 16;
    Game line = game;
    while (!line.isOver() && line.moves().size() < game.moves().size() + mostMoves) {
        line.play(prover.goodMove(line)).value();
    }
    return line.isOver() ? line : positionAfter(line, game.moves().size() + 1);
}

Sequel sequelOfDefence(const PuzzleAttempt& attempt, Cell move, PuzzleProver& prover) {
    const Game& game = attempt.position;
    const auto danger = prover.dangerIn(game);
    Game next = afterPlaying(game, move);
    const auto mistake = prover.mistakeIn(game, move);
    if (mistake && !mistake->idea.after.empty() && isLapseInDefence(mistake->idea.name)) {
        std::ranges::for_each(mistake->idea.after | std::views::drop(1),
                              [&](Cell cell) { next.play(cell).value(); });
    }
    if (mistake || (danger && std::ranges::count(danger->mends, move) == 0)) {
        return {false, playedOut(next, prover)};
    }
    // A threat that has only put the danger off is blocked, and the defence goes on.
    if (threatens(next, attempt.solver())) {
        const Game blocked = afterPlaying(next, prover.goodMove(next));
        const bool wasForced = threatens(game, *next.turn());
        next = !wasForced && !blocked.isOver() && prover.dangerIn(blocked) ? blocked : next;
    }
    return {true, next};
}

std::optional<Sequel> sequelOf(const PuzzleAttempt& attempt, Cell move, PuzzleProver& prover) {
    switch (attempt.puzzle.goal) {
    case Puzzle::Goal::Win:
        return sequelOfAttack(attempt, move, prover);
    case Puzzle::Goal::Defend:
        return sequelOfDefence(attempt, move, prover);
    case Puzzle::Goal::Keep:
        break;
    }
    const bool isRight = std::ranges::count(attempt.puzzle.solutions, move) > 0;
    const Game next = afterPlaying(attempt.position, move);
    return Sequel{isRight, isRight ? next : playedOut(next, prover)};
}

std::optional<Suggestion> adviceFor(const PuzzleAttempt& attempt, PuzzleProver& prover) {
    const Game& game = attempt.position;
    if (attempt.puzzle.goal == Puzzle::Goal::Defend) {
        const auto danger = prover.dangerIn(game);
        return danger ? Suggestion{.move = danger->mends.front(), .idea = danger->idea}
                      : Suggestion{prover.goodMove(game)};
    }
    if (attempt.puzzle.goal == Puzzle::Goal::Keep) {
        return Suggestion{attempt.puzzle.solutions.front()};
    }
    std::vector<Cell> moves = game.legalMoves();
    moves.insert(moves.begin(), prover.goodMove(game));
    const auto wins = std::ranges::find_if(moves, [&](Cell move) {
        return !prover.isStopped() && prover.winsBy(game, move, attempt.movesLeft()) == true;
    });
    return wins == moves.end()
               ? std::nullopt
               : std::optional{Suggestion{.move = *wins, .idea = prover.ideaOf(game, *wins)}};
}

} // namespace

PuzzleAttempt::Stage PuzzleAttempt::stage() const {
    if (wrongMoves > 0) {
        return Stage::Wrong;
    }
    return position.turn() == solver() ? Stage::Solving : Stage::Solved;
}

int PuzzleAttempt::movesLeft() const {
    const std::size_t made = position.moves().size() - wrongMoves - puzzle.game.moves().size();
    return puzzle.in - static_cast<int>(made + 1) / 2;
}

PuzzleAttempt PuzzleAttempt::retried() const {
    PuzzleAttempt again = *this;
    again.position = positionAfter(position, position.moves().size() - wrongMoves);
    again.wrongMoves = 0;
    again.ranOutOfTime = false;
    return again;
}

BoardNotes PuzzleAttempt::notes() const {
    BoardNotes notes{.ghosts = wrongMoves};
    if (hint && stage() == Stage::Solving) {
        notes.show({{.move = *hint, .idea = showsCell ? std::nullopt : idea}, showsCell});
    }
    return notes;
}

PuzzleAttempt PuzzleAttempt::after(Cell move, Engine& engine, const Limits& limits) const {
    PuzzleProver prover{engine, limits, nodesForAnAnswer};
    const auto sequel = sequelOf(*this, move, prover);
    PuzzleAttempt next = *this;
    next.ranOutOfTime = !sequel || prover.isStopped();
    if (next.ranOutOfTime) {
        return next;
    }
    next.position = sequel->position;
    if (!sequel->isRight) {
        next.wrongMoves = next.position.moves().size() - position.moves().size();
        next.isClean = false;
        return next;
    }
    next.hint.reset();
    next.showsCell = false;
    const Cell first = next.position.moves()[puzzle.game.moves().size()];
    const bool hasIdea = next.stage() == Stage::Solved && puzzle.goal != Puzzle::Goal::Keep;
    next.idea = hasIdea ? prover.ideaOf(puzzle.game, first) : std::nullopt;
    return next;
}

PuzzleAttempt PuzzleAttempt::hinted(Engine& engine, const Limits& limits) const {
    PuzzleAttempt next = retried();
    if (!hint) {
        PuzzleProver prover{engine, limits, nodesForAnAnswer};
        const auto advice = adviceFor(next, prover);
        next.ranOutOfTime = !advice;
        next.hint = advice ? std::optional{advice->move} : std::nullopt;
        next.idea = advice ? advice->idea : std::nullopt;
    }
    next.showsCell = next.hint && (hint || !next.idea);
    next.isClean = isClean && next.ranOutOfTime;
    return next;
}

} // namespace gato
