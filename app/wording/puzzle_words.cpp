#include "wording/puzzle_words.h"

#include "lessons/lesson.h"
#include "record/codes.h"
#include "wording/idea_words.h"

namespace gato {
namespace {

QString refutationWords(const Wording& words, const PuzzleAttempt& attempt) {
    const Game& game = attempt.position;
    const std::size_t ply = game.moves().size() - attempt.wrongMoves;
    const QString move = codeOf(game.moves()[ply]);
    const bool isAttack = attempt.puzzle.goal == Puzzle::Goal::Win;
    if (attempt.wrongMoves == 1 || (isAttack && attempt.movesLeft() == 1 && !game.isOver())) {
        //: %1 is a cell.
        return words.translate("Puzzle", "Not quite: %1 does not win now.").arg(move);
    }
    const Mark opponent = game.rules().after(attempt.solver());
    QString sentence;
    if (game.winner() == opponent && attempt.wrongMoves == 2) {
        //: %1 and %3 are cells, %2 a side.
        sentence = words.translate("Puzzle", "Not quite: after %1, %2 plays %3 and wins.");
    } else if (game.winner() == opponent) {
        //: %1 and %3 are cells, %2 a side.
        sentence = words.translate(
            "Puzzle", "Not quite: after %1, %2 plays %3 and goes on to win. Follow the numbers.");
    } else if (isAttack) {
        //: %1 and %3 are cells, %2 a side.
        sentence = words.translate(
            "Puzzle", "Not quite: after %1, %2 answers %3, and there is no win in time.");
    } else {
        //: %1 and %3 are cells, %2 a side.
        sentence =
            words.translate("Puzzle", "Not quite: after %1, %2 answers %3, and you are worse off.");
    }
    return sentence.arg(move, words.mark(opponent, game.rules()), codeOf(game.moves()[ply + 1]));
}

QString solvedWords(const Wording& words, const PuzzleRun& run) {
    const PuzzleAttempt& attempt = *run.attempt;
    if (run.isGiven()) {
        return words.translate("Lesson", lessonOf(run)->steps[run.step].after);
    }
    if (run.hasFinishedSeries()) {
        return words.translate("Puzzle", "Solved, and that is the whole lesson. Well done!");
    }
    QStringList sentences{attempt.isClean ? words.translate("Puzzle", "Solved, at the first try!")
                                          : words.translate("Puzzle", "Solved!")};
    if (attempt.idea) {
        //: %1 is an idea’s name.
        sentences +=
            words.translate("Puzzle", "The idea: %1.").arg(ideaName(words, attempt.idea->name));
    } else if (attempt.puzzle.goal == Puzzle::Goal::Defend) {
        sentences += words.translate("Puzzle", "The idea: look at their reply first.");
    }
    if (run.set == PuzzleSet::Mistakes && !attempt.isClean) {
        sentences += words.translate("Puzzle", "It will come back in a few days.");
    }
    return sentences.join(u' ');
}

QString openingWords(const Wording& words, const PuzzleRun& run) {
    if (run.isGiven()) {
        return words.translate("Lesson", lessonOf(run)->steps[run.step].before);
    }
    if (run.isBackAtLastMistake()) {
        return words.translate("Puzzle", "This is the only one left. Try it once more.");
    }
    if (run.set == PuzzleSet::Daily && run.progress.hasSolvedPuzzleOf(run.day)) {
        return words.translate("Puzzle",
                               "You have solved today’s puzzle. A new one comes tomorrow.");
    }
    if (run.series && run.theme.idea) {
        return nudgeTowards(words, {*run.theme.idea});
    }
    return run.attempt->puzzle.goal == Puzzle::Goal::Win
               ? words.help(run.attempt->position.rules()).value(1)
               : words.translate("Puzzle",
                                 "A careless move loses quickly here. Find one that doesn’t.");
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
    const QString solver = words.mark(*puzzle.game.turn(), puzzle.game.rules());
    if (puzzle.goal == Puzzle::Goal::Win) {
        //: %1 is a side.
        return words.translate("Puzzle", "%1 to move and win in %n", nullptr, puzzle.in)
            .arg(solver);
    }
    if (puzzle.goal == Puzzle::Goal::Defend) {
        //: %1 is a side.
        return words.translate("Puzzle", "%1 to move and defend").arg(solver);
    }
    //: %1 is a side.
    return words.translate("Puzzle", "%1 to move: find the best").arg(solver);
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
        return solvedWords(words, run);
    }
    if (attempt.hint) {
        if (attempt.showsCell || !attempt.idea) {
            //: %1 is a cell.
            return words.translate("Puzzle", "Play %1.").arg(codeOf(*attempt.hint));
        }
        return nudgeTowards(words, *attempt.idea);
    }
    if (game.moves().size() == attempt.puzzle.game.moves().size()) {
        return openingWords(words, run);
    }
    if (attempt.puzzle.goal == Puzzle::Goal::Defend) {
        //: %1 is a side, %2 a cell.
        return words.translate("Puzzle", "Good: %1 had to block on %2. Now finish the defence.")
            .arg(words.mark(game.rules().after(attempt.solver()), game.rules()),
                 codeOf(game.moves().back()));
    }
    //: %1 is a side, %2 a cell.
    return words
        .translate("Puzzle", "Right. %1 answers %2. You have %n move(s) left.", nullptr,
                   attempt.movesLeft())
        .arg(words.mark(game.rules().after(attempt.solver()), game.rules()),
             codeOf(game.moves().back()));
}

QString noPuzzle(const Wording& words, PuzzleSet set) {
    return set == PuzzleSet::Mistakes
               ? words.translate("Puzzle", "No mistake is left in your latest games. When you make "
                                           "one, it will be here to try again.")
               : words.translate("Puzzle", "No such puzzle was found under these rules.");
}

QString puzzlesSolved(const Wording& words, const PuzzleProgress& progress) {
    return progress.solved() == 0
               ? QString{}
               : words.translate("Puzzle", "%n puzzle(s) solved", nullptr, progress.solved());
}

QString puzzleHeading(const Wording& words, const PuzzleRun& run) {
    const Lesson* lesson = lessonOf(run);
    if (lesson) {
        //: %1 is a lesson’s title, %2 and %3 numbers.
        return words.translate("Puzzle", "%1: %2 of %3")
            .arg(words.translate("Lesson", lesson->title), QString::number(run.step + 1),
                 QString::number(run.series->size()));
    }
    return puzzlesSolved(words, run.progress);
}

QString themeName(const Wording& words, const PuzzleTheme& theme) {
    if (theme.idea == Idea::Name::PlayedUnder) {
        return words.translate("Puzzle", "Don’t play under it");
    }
    if (theme.idea == Idea::Name::AllowedRun) {
        return words.translate("Puzzle", "Stopping a run");
    }
    if (const auto name = parseCode<Idea::Name>(theme.code())) {
        return ideaName(words, *name);
    }
    return theme.goal == Puzzle::Goal::Defend ? words.translate("Puzzle", "Defence")
                                              : words.translate("Puzzle", "Any win");
}

} // namespace gato
