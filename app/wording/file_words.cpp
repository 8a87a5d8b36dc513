#include "wording/file_words.h"

#include "record/plain_text.h"

#include <QDir>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

QString titlesOf(const Wording& words, const std::vector<Rules>& games) {
    QStringList titles;
    for (const Rules& rules : games) {
        titles += words.name(rules);
    }
    return words.locale().createSeparatedList(titles);
}

QString causeOf(const Wording& words, FileFault fault, const FileProblem& problem) {
    const QString& detail = problem.detail;
    switch (fault) {
    case FileFault::NotFound:
        return words.translate("File", "There is no such file.");
    case FileFault::NoFolder:
        return words.translate("File", "The game was not saved: there is no such folder.");
    case FileFault::IsFolder:
        return words.translate("File", "This is a folder, and not a file.");
    case FileFault::Unreadable:
        //: %1 is the cause.
        return words.translate("File", "The file could not be read (%1).").arg(plainText(detail));
    case FileFault::Unwritable:
        //: %1 is the cause.
        return words.translate("File", "The game was not saved (%1).").arg(plainText(detail));
    case FileFault::TooLarge:
        return words.translate("File", "A game file can be at most 32 MiB, and this is larger.");
    case FileFault::Empty:
        return words.translate("File", "The file is empty.");
    case FileFault::NotAGame:
        return words.translate("File",
                               "This is no game: Gato reads .gato, .sgf and .psq files, "
                               "lists of moves such as h8 i9, and diagrams of x, o and dots.");
    case FileFault::TooManyMoves:
        return words.translate("File",
                               "A game can have at most 100,000 moves, with its variations.");
    case FileFault::TooDeep:
        return words.translate("File", "Variations can be nested at most 1,000 deep.");
    case FileFault::ForeignFormat:
        //: %1 is a format.
        return words
            .translate("File", "This is a %1 file, which Gato does not read. Convert the game to "
                               "SGF or .psq, or copy its moves and paste them.")
            .arg(detail);
    case FileFault::CannotWrite:
        //: %1 is a file name’s ending.
        return words.translate("File", "A game can’t be saved as .%1. Choose .gato, .sgf or .psq.")
            .arg(detail);
    case FileFault::BadSgf:
        return words.translate("File",
                               "The SGF is broken here: a bracket is missing or out of place.");
    case FileFault::BadTree:
        //: %1 is a number.
        return words.translate("File", "Entry %1 of the tree of moves is no move, or follows none.")
            .arg(quotable(detail));
    case FileFault::ShortLink:
        return words.translate(
            "File", "This is a short link, which does not hold the game. Open it in a browser.");
    case FileFault::BadNumbering:
        //: %1 is text from the file.
        return words.translate("File", "The move number %1 is out of order. Are moves missing?")
            .arg(quotable(detail));
    case FileFault::MixedMoves:
        //: %1 is text from the file.
        return words
            .translate("File", "“%1” could be a move, or a move’s number. Write every move in the "
                               "same way, and put a full stop after a move’s number.")
            .arg(quotable(detail));
    case FileFault::Pairs:
        return words.translate("File", "Pairs of numbers are ambiguous: programs count them from "
                                       "different corners. Write a cell as its column’s letter and "
                                       "its row’s number, such as h8.");
    case FileFault::SeveralGames:
        //: %1 is a list of games.
        return words.translate("File", "These moves fit more than one game (%1). Say which it is.")
            .arg(titlesOf(words, problem.rules));
    case FileFault::BadJson:
        //: %1 is the cause.
        return words.translate("File", "The JSON is broken here (%1).").arg(detail);
    case FileFault::BadFormat:
        //: %1 is a number.
        return words.translate("File", "There is no format %1; “format” should be 1, 2 or 3.")
            .arg(detail);
    case FileFault::NewerFormat:
        //: %1 is a number.
        return words
            .translate("File", "The file is in format %1, which needs a newer version of Gato.")
            .arg(detail);
    case FileFault::BadHeader:
        //: %1 is text from the file.
        return words
            .translate("File", "“%1” should give the board’s size, as “Piskvorky 15x15” does.")
            .arg(quotable(detail));
    case FileFault::BadLine:
        //: %1 is text from the file.
        return words.translate("File", "“%1” should be a move, such as 8,8 or 8,8,250.")
            .arg(quotable(detail));
    case FileFault::BadName:
        return words.translate("File", "A name is too long: it has over 30 accents on one letter.");
    case FileFault::DoesNotFitPsq:
        return words.translate(
            "File", "A .psq holds only five in a row for two players, started by X on an "
                    "empty board, without gravity or misère. Save this game as .gato.");
    case FileFault::DoesNotFitSgf:
        return words.translate("File",
                               "An SGF file holds only two players. Save this game as .gato.");
    case FileFault::OtherLeague:
        //: %1 is text from the file.
        return words
            .translate("File", "The league “%1” has rules that Gato does not apply, so the game "
                               "is judged as plain five in a row.")
            .arg(quotable(detail));
    case FileFault::NoResult:
        return words.translate("File",
                               "The game stops here without a line, perhaps by a loss on time.");
    case FileFault::CannotBlock:
        //: %1 is a cell, %2 and %3 sides.
        return words
            .translate("File", "%2 can’t block the four, since renju forbids %1. So %3 wins.")
            .arg(detail, words.mark(Mark::X, Rules::renju()), words.mark(Mark::O, Rules::renju()));
    case FileFault::EndingLeftOut:
        return words.translate(
            "File",
            "A .psq holds no result without a line. Save the game as .gato or .sgf to keep that.");
    case FileFault::OutOfTurn:
        return words.translate("File", "Here a player passes, moves twice or has marks set up. The "
                                       "game was opened up to there.");
    case FileFault::LinesCutShort:
        return words.translate("File", "%n variation(s) had an illegal move, and stop before it.",
                               nullptr, detail.toInt());
    case FileFault::FirstOfSeveral:
        return words.translate("File", "There are %n game(s) here, and the first was opened.",
                               nullptr, detail.toInt());
    case FileFault::NoSuchGame:
        return words.translate("File", "The file has only %n game(s).", nullptr, detail.toInt());
    case FileFault::MayBeScore:
        //: %1 is text from the file.
        return words
            .translate("File", "“%1” could be a move, or a solver’s score for the moves before it. "
                               "Leave out the space, or the score.")
            .arg(quotable(detail));
    case FileFault::NoMovesInLink:
        return words.translate("File", "This link holds no moves that Gato can read. Download the "
                                       "game from that site, or copy its moves.");
    case FileFault::OtherGame:
        return words.translate(
            "File", "This is a record of Go or of another game, and not of five in a row.");
    case FileFault::BadEncoding:
        //: %1 is a format.
        return words
            .translate(
                "File",
                "The text can’t be read as %1, so names, labels and comments may be wrong. It may "
                "be in an encoding that it doesn’t name, such as GBK: save it as UTF-8.")
            .arg(quotable(detail));
    case FileFault::ResultDiffers:
        return words.translate("File", "The record states another result than its moves give under "
                                       "these rules. The moves decide.");
    case FileFault::TermsLeftOut:
        return words.translate("File",
                               "Its clock, opening or ending could not be read, and was left out.");
    case FileFault::ClockLeftOut:
        return words.translate("File", "A .psq holds no clock, and no Swap2.");
    case FileFault::CountedFromZero:
        return words.translate("File", "The moves hold a 0, so they were counted from 0.");
    case FileFault::TakenForTitle:
        return words.translate("File", "This line was taken for a title, and not for moves.");
    case FileFault::RulesGuessed:
        //: %1 is a list of games.
        return words.translate("File", "The moves were read as this game: %1.")
            .arg(titlesOf(words, problem.rules));
    case FileFault::NotesLeftOut:
        return words.translate("File", "A .psq holds no variations, comments, labels or event.");
    case FileFault::SavedAsGato:
        return words.translate("File", "Whatever its name, it is a .gato file, in JSON.");
    }
    return {};
}

QString causeOf(const Wording& words, const FileProblem& problem) {
    if (const auto* field = std::get_if<FieldProblem>(&problem.cause)) {
        return words.fieldProblem(*field);
    }
    if (const auto* move = std::get_if<BadMove>(&problem.cause)) {
        return words.badMove(*move);
    }
    if (const auto* error = std::get_if<Error>(&problem.cause)) {
        return words.refusal(*error);
    }
    return causeOf(words, std::get<FileFault>(problem.cause), problem);
}

QString sequelOf(const Wording& words, const FileProblem& warning) {
    return std::holds_alternative<BadMove>(warning.cause)
               ? u' ' + words.translate("File", "The game was opened up to that move.")
               : QString{};
}

} // namespace

QString fileProblem(const Wording& words, const QString& path, const FileProblem& problem) {
    const QString file = path.isEmpty() ? u"\"\""_s : plainText(QDir::toNativeSeparators(path));
    const QString cause = causeOf(words, problem);
    if (problem.line > 0) {
        //: %1 is a file, %2 a number, %3 the cause.
        return words.translate("File", "%1, line %2: %3")
            .arg(file, QString::number(problem.line), cause);
    }
    return u"%1: %2"_s.arg(file, cause);
}

QString fileWarning(const Wording& words, const QString& path, const FileProblem& warning) {
    return fileProblem(words, path, warning) + sequelOf(words, warning);
}

QString textProblem(const Wording& words, const FileProblem& problem) {
    QString cause = causeOf(words, problem);
    const auto* fault = std::get_if<FileFault>(&problem.cause);
    const bool needsLine = problem.line > 1 || (fault && *fault == FileFault::TakenForTitle);
    if (needsLine) {
        //: %1 is a number, %2 the cause.
        return words.translate("File", "Line %1: %2").arg(QString::number(problem.line), cause);
    }
    return cause;
}

QString textWarning(const Wording& words, const FileProblem& warning) {
    return textProblem(words, warning) + sequelOf(words, warning);
}

} // namespace gato
