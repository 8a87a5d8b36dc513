#include "puzzles/puzzle_attempt.h"

#include "record/positions.h"

#include <algorithm>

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

} // namespace

Idea ideaOf(const Game& game, Cell move) {
    const Mark solver = *game.turn();
    const Game next = afterPlaying(game, move);
    if (next.isOver()) {
        return Idea::Complete;
    }
    const std::size_t threats = threatsOf(next, solver).size();
    if (threats > 1) {
        return Idea::Fork;
    }
    if (!threatsOf(game, *next.turn()).empty()) {
        return Idea::BlockAndThreaten;
    }
    return threats == 1 ? Idea::Threat : Idea::Quiet;
}

PuzzleAttempt::Stage PuzzleAttempt::stage() const {
    if (wrongMoves > 0) {
        return Stage::Wrong;
    }
    return position.isOver() ? Stage::Solved : Stage::Solving;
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
    if (hint && showsCell && stage() == Stage::Solving) {
        notes.advice = Suggestion{*hint};
    }
    return notes;
}

PuzzleAttempt PuzzleAttempt::after(Cell move, Engine& engine, const Limits& limits) const {
    PuzzleProver prover{engine, limits, nodesForAnAnswer};
    const auto wins = prover.winsBy(position, move, movesLeft());
    const bool isRight = wins == true;
    PuzzleAttempt next = retried();
    next.position.play(move).value();
    if (wins && !next.position.isOver()) {
        // The puzzle has no shorter solution, so a defence that lasts the whole time is the
        // hardest.
        const int outlasted = movesLeft() - (isRight ? 2 : 1);
        next.position.play(replyThatOutlasts(next.position, outlasted, prover)).value();
    }
    if (!wins || prover.isStopped()) {
        next = *this;
        next.ranOutOfTime = true;
    } else if (isRight) {
        next.hint.reset();
        next.showsCell = false;
    } else {
        next.wrongMoves = next.position.moves().size() - position.moves().size();
        next.isClean = false;
    }
    return next;
}

PuzzleAttempt PuzzleAttempt::hinted(Engine& engine, const Limits& limits) const {
    PuzzleAttempt next = retried();
    next.showsCell = hint.has_value();
    if (!hint) {
        PuzzleProver prover{engine, limits, nodesForAnAnswer};
        std::vector<Cell> moves = position.legalMoves();
        moves.insert(moves.begin(), prover.goodMove(position));
        const auto wins = std::ranges::find_if(moves, [&](Cell move) {
            return !prover.isStopped() && prover.winsBy(position, move, movesLeft()) == true;
        });
        next.ranOutOfTime = wins == moves.end();
        next.hint = next.ranOutOfTime ? std::nullopt : std::optional{*wins};
    }
    next.isClean = isClean && next.ranOutOfTime;
    return next;
}

} // namespace gato
