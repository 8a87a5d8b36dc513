#include "wording/puzzle_words.h"

#include "record/codes.h"

namespace gato {
namespace {

QString ideaWords(const Wording& words, Idea idea, const Rules& rules) {
    if (rules.misere()) {
        return words.translate("Puzzle", "Count the safe cells, and leave them none.");
    }
    switch (idea) {
    case Idea::Complete:
        return words.translate("Puzzle", "Look for a line of yours that lacks only one mark.");
    case Idea::Fork:
        return words.translate("Puzzle", "One move makes two threats at once.");
    case Idea::BlockAndThreaten:
        return words.translate("Puzzle", "They threaten to win. Stopping that helps you too.");
    case Idea::Threat:
        return words.translate("Puzzle", "Make a threat that they must answer, and see what that "
                                         "answer leaves you.");
    case Idea::Quiet:
        break;
    }
    return words.translate("Puzzle", "The move makes no line at once, but prepares more than they "
                                     "can stop.");
}

QString refutationWords(const Wording& words, const PuzzleAttempt& attempt) {
    const Game& game = attempt.position;
    const QString move = codeOf(game.moves()[game.moves().size() - attempt.wrongMoves]);
    if (attempt.wrongMoves == 1 || (attempt.movesLeft() == 1 && !game.isOver())) {
        return words.translate("Puzzle", "Not quite: %1 does not win now.").arg(move);
    }
    const Mark opponent = game.rules().after(attempt.solver());
    return (game.winner() == opponent
                ? words.translate("Puzzle", "Not quite: after %1, %2 plays %3 and wins.")
                : words.translate("Puzzle", "Not quite: after %1, %2 answers %3, and there is no "
                                            "win in time."))
        .arg(move, words.mark(opponent), codeOf(game.moves().back()));
}

} // namespace

QString puzzleSetName(const Wording& words, const PuzzleRun& run, PuzzleSet set) {
    switch (set) {
    case PuzzleSet::Daily:
        return run.progress.hasSolvedPuzzleOf(run.today) ? words.translate("Puzzle", "Today ✓")
                                                         : words.translate("Puzzle", "Today");
    case PuzzleSet::Mistakes:
        return words.translate("Puzzle", "My mistakes");
    case PuzzleSet::Practice:
        break;
    }
    return words.translate("Puzzle", "Practice");
}

QString puzzleTask(const Wording& words, const Puzzle& puzzle) {
    return words.translate("Puzzle", "%1 to move and win in %2")
        .arg(words.mark(*puzzle.game.turn()), QString::number(puzzle.in));
}

QString puzzleTask(const Wording& words, const PuzzleRun& run) {
    return run.attempt ? puzzleTask(words, run.attempt->puzzle)
                       : puzzleSetName(words, run, run.set);
}

QString puzzleRemark(const Wording& words, const PuzzleRun& run) {
    if (!run.attempt) {
        return run.isWaiting() ? words.translate("Puzzle", "Looking for a puzzle…")
                               : noPuzzle(words, run.set);
    }
    const PuzzleAttempt& attempt = *run.attempt;
    const Game& game = attempt.position;
    if (attempt.ranOutOfTime) {
        return words.translate(
            "Puzzle", "That took too long to work out, so it counts neither way. Try again.");
    }
    if (attempt.stage() == PuzzleAttempt::Stage::Wrong) {
        return refutationWords(words, attempt);
    }
    if (attempt.stage() == PuzzleAttempt::Stage::Solved) {
        return attempt.isClean ? words.translate("Puzzle", "Solved, at the first try!")
                               : words.translate("Puzzle", "Solved!");
    }
    if (attempt.hint) {
        return attempt.showsCell ? words.translate("Puzzle", "Play %1.").arg(codeOf(*attempt.hint))
                                 : ideaWords(words, ideaOf(game, *attempt.hint), game.rules());
    }
    if (attempt.movesLeft() == attempt.puzzle.in && run.isBackAtLastMistake()) {
        return words.translate("Puzzle", "This is the only one left. Try it once more.");
    }
    if (attempt.movesLeft() == attempt.puzzle.in) {
        const bool isDone = run.set == PuzzleSet::Daily && run.progress.hasSolvedPuzzleOf(run.day);
        return isDone ? words.translate("Puzzle",
                                        "You have solved today’s puzzle. A new one comes tomorrow.")
                      : words.help(game.rules()).value(1);
    }
    return words
        .translate("Puzzle", "Right. %1 answers %2. You have %n move(s) left.", nullptr,
                   attempt.movesLeft())
        .arg(words.mark(game.rules().after(attempt.solver())), codeOf(game.moves().back()));
}

QString noPuzzle(const Wording& words, PuzzleSet set) {
    return set == PuzzleSet::Mistakes
               ? words.translate("Puzzle", "No missed win is left in your latest games. When you "
                                           "miss one, it will be here to try again.")
               : words.translate("Puzzle", "No such puzzle was found under these rules.");
}

QString puzzlesSolved(const Wording& words, const PuzzleProgress& progress) {
    return progress.solved() == 0
               ? QString{}
               : words.translate("Puzzle", "%n puzzle(s) solved", nullptr, progress.solved());
}

} // namespace gato
