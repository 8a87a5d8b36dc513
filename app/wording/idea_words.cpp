#include "wording/idea_words.h"

#include "coach/review.h"
#include "record/codes.h"

#include <algorithm>

namespace gato {

namespace {

using Name = Idea::Name;

QString inOrder(const std::vector<Cell>& cells) {
    return codesOf(cells).join(u", ");
}

bool isOnOddRow(Cell cell) {
    return cell.row % 2 == 0;
}

/// Why the row of `threat` suits the player to move; empty where the usual count doesn't tell it.
QString whyThatRow(const Wording& words, const Game& game, Cell threat) {
    const bool started = (game.setup().size() + game.moves().size()) % 2 == 0;
    if (game.rules().height() % 2 != 0) {
        return {};
    }
    if (isOnOddRow(threat) != started) {
        return words.translate(
            "Idea",
            "As the other columns fill up here, the count of free cells gives you that row.");
    }
    return started ? words.translate("Idea", "It is on an odd row, and as the board fills up, odd "
                                             "rows fall to whoever started.")
                   : words.translate("Idea", "It is on an even row, and as the board fills up, "
                                             "even rows fall to whoever played second.");
}

QString zugzwangWords(const Wording& words, const Game& game, Cell move, const Idea& idea) {
    const Cell threat = idea.cells.front();
    const QString other = words.mark(game.rules().after(*game.turn()), game.rules());
    //: %1 and %2 are cells, %3 the opponent.
    const QString now = words.translate("Idea", "Wait with %1, and don’t play under %2. %3 will "
                                                "run out of other moves, and must play under it.");
    //: %1 and %2 are cells, %3 the opponent.
    const QString later = words.translate("Idea", "%1 leads to a threat on %2 that waits. %3 runs "
                                                  "out of other moves, and must play under it.");
    const QString plan =
        (idea.after.empty() ? now : later).arg(codeOf(move), codeOf(threat), other);
    return (plan + u' ' + whyThatRow(words, game, threat)).trimmed();
}

QString furtherOn(const Wording& words, Cell move, const Idea& idea) {
    const QString line = inOrder(idea.after);
    if (idea.name == Name::FoulTrap) {
        //: %1 is a cell, %2 a run of moves.
        return words
            .translate("Idea", "%1 leads to a four that renju forbids them to block, as after %2.")
            .arg(codeOf(move), line);
    }
    if (idea.name == Name::Stacked) {
        //: %1 is a cell, %2 a list of cells, %3 a run of moves.
        return words
            .translate("Idea", "%1 leads to two threats on top of each other, on %2, as after %3.")
            .arg(codeOf(move), words.list(idea.cells), line);
    }
    //: %1 is a cell, %2 a list of cells, %3 a run of moves.
    return words.translate("Idea", "%1 leads to a fork on %2, as after %3.")
        .arg(codeOf(move), words.list(idea.cells), line);
}

/// For a move that has no idea to its name.
QString whereToLook(const Wording& words, const Game& game, const Suggestion& suggestion) {
    const int side = (game.rules().width() + 1) / 3;
    QString where = words.translate("Idea", "Look in the middle of the board.");
    if (suggestion.move.column < side) {
        where = words.translate("Idea", "Look on the left of the board.");
    } else if (suggestion.move.column >= game.rules().width() - side) {
        where = words.translate("Idea", "Look on the right of the board.");
    }
    if (game.rules().misere()) {
        return where;
    }
    const bool wins = suggestion.reason == Reason::ForcedWin && suggestion.proven;
    return (wins ? words.translate("Idea", "A quiet move wins here, in the long run.")
                 : words.translate("Idea", "No trick decides here: add to your lines, and stand in "
                                           "the way of theirs.")) +
           u' ' + where;
}

} // namespace

QString ideaName(const Wording& words, Name name) {
    switch (name) {
    case Name::Line:
        return words.translate("Idea", "Making a line");
    case Name::Block:
        return words.translate("Idea", "Blocking");
    case Name::Fork:
        return words.translate("Idea", "Fork");
    case Name::Stacked:
        return words.translate("Idea", "Stacked threats");
    case Name::ForcingRun:
        return words.translate("Idea", "Forcing run");
    case Name::Zugzwang:
        return words.translate("Idea", "Zugzwang");
    case Name::OpenThree:
        return words.translate("Idea", "Open three");
    case Name::FourThree:
        return words.translate("Idea", "Four-three");
    case Name::DoubleThree:
        return words.translate("Idea", "Double three");
    case Name::FoulTrap:
        return words.translate("Idea", "Foul trap");
    case Name::Threat:
        return words.translate("Idea", "Threat");
    case Name::StopsFork:
        return words.translate("Idea", "Stopping a fork");
    case Name::MissedWin:
        return words.translate("Idea", "Missing your own line");
    case Name::MissedBlock:
        return words.translate("Idea", "Not blocking a line");
    case Name::PlayedUnder:
        return words.translate("Idea", "Playing under a threat");
    case Name::MissedFork:
        return words.translate("Idea", "Missing a fork");
    case Name::AllowedFork:
        return words.translate("Idea", "Allowing a fork");
    case Name::MissedRun:
        return words.translate("Idea", "Missing a forcing run");
    case Name::AllowedRun:
        break;
    }
    return words.translate("Idea", "Allowing a forcing run");
}

QString nudgeTowards(const Wording& words, const Idea& idea) {
    if (!idea.after.empty() && idea.name < Name::MissedWin && idea.name != Name::Zugzwang) {
        return words.translate("Idea", "You can prepare two threats at once, though it takes a few "
                                       "moves. Build on what is marked.");
    }
    switch (idea.name) {
    case Name::Line:
    case Name::MissedWin:
        return words.translate("Idea", "Look for a line of yours that lacks only one mark.");
    case Name::Block:
    case Name::MissedBlock:
        return words.translate("Idea", "They are about to make a line. Can you stop it?");
    case Name::Fork:
    case Name::MissedFork:
        return words.translate("Idea",
                               "One move makes two threats at once, and only one can be stopped.");
    case Name::Stacked:
        return words.translate(
            "Idea",
            "Make two threats on top of each other. Blocking the lower one opens the upper.");
    case Name::ForcingRun:
    case Name::MissedRun:
        return words.translate(
            "Idea", "Make one threat after another. Each must be blocked, until one can’t be.");
    case Name::Zugzwang:
        return words.translate("Idea",
                               "Keep a threat waiting, and let them run out of safe moves.");
    case Name::OpenThree:
        return words.translate("Idea", "Make a three that is open at both ends.");
    case Name::FourThree:
        return words.translate("Idea", "One move makes a four and an open three.");
    case Name::DoubleThree:
        return words.translate("Idea", "One move makes two open threes.");
    case Name::FoulTrap:
        return words.translate("Idea", "Make a four that renju forbids them to block.");
    case Name::Threat:
        return words.translate("Idea", "Make a threat that they must answer.");
    case Name::StopsFork:
    case Name::AllowedFork:
        return words.translate("Idea",
                               "They are about to make two threats at once. Can you stop that?");
    case Name::PlayedUnder:
        return words.translate("Idea", "One of their threats is waiting. Don’t play under it.");
    case Name::AllowedRun:
        break;
    }
    return words.translate("Idea",
                           "They could win with one threat after another. Can you stop that?");
}

QString ideaOfMove(const Wording& words, const Game& game, Cell move, const Idea& idea) {
    if (idea.name == Name::Zugzwang) {
        return zugzwangWords(words, game, move, idea);
    }
    if (!idea.after.empty()) {
        return furtherOn(words, move, idea);
    }
    const QString cell = codeOf(move);
    const QString cells = words.list(idea.cells);
    switch (idea.name) {
    case Name::Stacked:
        //: %1 is a cell, %2 a list of cells.
        return words
            .translate("Idea", "%1 makes two threats on top of each other, on %2. Blocking the "
                               "lower one opens the upper.")
            .arg(cell, cells);
    case Name::ForcingRun:
        //: %1 is a cell, %2 a run of moves.
        return words
            .translate(
                "Idea",
                "%1 starts a run of threats: %2. Each must be blocked, and the last one can’t be.")
            .arg(cell, inOrder(idea.cells));
    case Name::OpenThree:
        //: %1 is a cell.
        return words
            .translate(
                "Idea",
                "%1 makes an open three, which must be stopped before it becomes an open four.")
            .arg(cell);
    case Name::FourThree:
        //: %1 is a cell.
        return words
            .translate("Idea", "%1 makes a four and an open three. They must block the four, and "
                               "then the three wins.")
            .arg(cell);
    case Name::DoubleThree:
        //: %1 is a cell.
        return words
            .translate("Idea", "%1 makes two open threes at once, and one stone can’t block both.")
            .arg(cell);
    case Name::Threat:
        //: %1 is a cell, %2 a list of cells.
        return words.translate("Idea", "%1 threatens a line on %2, which must be blocked.")
            .arg(cell, cells);
    case Name::StopsFork:
        //: %1 and %2 are cells.
        return words.translate("Idea", "%1 stops the fork that they could have made on %2.")
            .arg(cell, codeOf(idea.cells.front()));
    default:
        return {}; // Its reason says the same.
    }
}

QString hintWords(const Wording& words, const Game& game, const Hint& hint) {
    if (hint.showsCell) {
        return words.suggestion(game, hint.suggestion);
    }
    const auto& idea = hint.suggestion.idea;
    return (idea ? nudgeTowards(words, *idea) : whereToLook(words, game, hint.suggestion)) + u' ' +
           words.translate("Idea", "Ask again for the move.");
}

QString mistakeWords(const Wording& words, const Game& game, const Judgement& judged,
                     const std::optional<QString>& who) {
    const auto& [idea, mends] = *judged.mistake;
    const QString move = codeOf(judged.move);
    const QString better = codeOf(mends.front());
    const QString other = words.mark(game.rules().after(judged.mark), game.rules());
    switch (idea.name) {
    case Name::MissedWin:
        if (who) {
            //: %1 and %2 are cells, %3 a player.
            return words.translate("Idea", "%3 played %1, when %2 would have won at once.")
                .arg(move, better, *who);
        }
        //: %1 and %2 are cells.
        return words.translate("Idea", "You played %1, when %2 would have made your line.")
            .arg(move, better);
    case Name::MissedBlock:
        if (who) {
            //: %1 is the opponent, %2 a list of cells, %3 a cell, %4 a player.
            return words.translate("Idea", "%1 had %2 in a line. %4 needed to block on %3.")
                .arg(other, words.list(idea.marks), better, *who);
        }
        //: %1 is the opponent, %2 a list of cells, %3 a cell.
        return words.translate("Idea", "%1 had %2 in a line. You needed to block on %3.")
            .arg(other, words.list(idea.marks), better);
    case Name::PlayedUnder:
        if (who) {
            //: %1, %2 and %4 are cells, %3 the opponent, %5 a player.
            return words
                .translate("Idea",
                           "%5 played %1, right under %2, where %3 makes a line. %4 was safe.")
                .arg(move, codeOf(idea.cells.front()), other, better, *who);
        }
        //: %1, %2 and %4 are cells, %3 the opponent.
        return words
            .translate("Idea", "You played %1, right under %2, where %3 makes a line. %4 was safe.")
            .arg(move, codeOf(idea.cells.front()), other, better);
    case Name::MissedFork:
        if (who) {
            //: %1 and %2 are cells, %3 a player.
            return words
                .translate("Idea",
                           "%3 played %1, when %2 would have made a threat that can’t be met.")
                .arg(move, codeOf(idea.after.front()), *who);
        }
        //: %1 and %2 are cells.
        return words
            .translate("Idea", "You played %1, when %2 would have made a threat that can’t be met.")
            .arg(move, codeOf(idea.after.front()));
    case Name::AllowedFork:
        if (who) {
            //: %1, %3 and %4 are cells, %2 the opponent, %5 a player.
            return words
                .translate("Idea", "%5 played %1, and now %2 can play %3, with a threat "
                                   "too many to stop. %4 would have prevented that.")
                .arg(move, other, codeOf(idea.after.back()), better, *who);
        }
        //: %1, %3 and %4 are cells, %2 the opponent.
        return words
            .translate("Idea", "After your %1, %2 can play %3, with a threat too many "
                               "to stop. %4 would have prevented that.")
            .arg(move, other, codeOf(idea.after.back()), better);
    case Name::MissedRun:
        if (who) {
            //: %1 is a cell, %2 a run of moves, %3 a player.
            return words
                .translate("Idea",
                           "%3 played %1, when one threat after another would have won: %2.")
                .arg(move, inOrder(idea.cells), *who);
        }
        //: %1 is a cell, %2 a run of moves.
        return words
            .translate("Idea", "You played %1, when one threat after another would have won: %2.")
            .arg(move, inOrder(idea.cells));
    default:
        if (who) {
            //: %1 and %4 are cells, %2 the opponent, %3 a run of moves, %5 a player.
            return words
                .translate("Idea", "%5 played %1, and now %2 can win with one threat "
                                   "after another: %3. %4 would have prevented that.")
                .arg(move, other, inOrder(idea.cells), better, *who);
        }
        //: %1 and %4 are cells, %2 the opponent, %3 a run of moves.
        return words
            .translate("Idea", "After your %1, %2 can win with one threat after "
                               "another: %3. %4 would have prevented that.")
            .arg(move, other, inOrder(idea.cells), better);
    }
}

QString praiseFor(const Wording& words, Mark own, const std::vector<Judgement>& review) {
    if (const auto ply = bestMoveOf(own, review)) {
        //: %1 is a move’s number, %2 a cell, %3 an idea’s name.
        return words.translate("Idea", "What you did well: move %1, %2 (%3).")
            .arg(QString::number(*ply + 1), codeOf(review[*ply].move),
                 ideaName(words, review[*ply].merit->name));
    }
    const int sound = std::ranges::count_if(review, [&](const Judgement& judged) {
        return judged.mark == own && judged.verdict == Verdict::Sound && !judged.mistake;
    });
    return sound == 0 ? QString{}
                      : words.translate("Idea", "What you did well: %n move(s) gave nothing away.",
                                        nullptr, sound);
}

QString threatWords(const Wording& words, const Game& game, const std::vector<Threat>& threats) {
    QStringList sentences;
    for (int index = 0; index < game.rules().players(); ++index) {
        std::vector<Cell> now;
        std::vector<Cell> odd;
        std::vector<Cell> even;
        for (const auto& [cell, mark, isWaiting] : threats) {
            if (mark == markAt(index)) {
                (!isWaiting ? now : isOnOddRow(cell) ? odd : even).push_back(cell);
            }
        }
        const auto say = [&](const std::vector<Cell>& cells, const QString& sentence) {
            if (!cells.empty()) {
                sentences +=
                    sentence.arg(words.mark(markAt(index), game.rules()), words.list(cells));
            }
        };
        //: %1 is a side, %2 a list of cells.
        say(now, words.translate("Idea", "%1 would make a line now on %2."));
        //: %1 is a side, %2 a list of cells.
        say(odd, words.translate("Idea", "%1 is waiting on an odd row: %2."));
        //: %1 is a side, %2 a list of cells.
        say(even, words.translate("Idea", "%1 is waiting on an even row: %2."));
    }
    return sentences.isEmpty() ? words.translate("Idea", "Nobody is one move from a line.")
                               : sentences.join(u' ');
}

} // namespace gato
