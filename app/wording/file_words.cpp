#include "wording/file_words.h"

#include "formats/plain_text.h"

#include <QDir>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

QString causeOf(const Wording& words, FileFault fault, const QString& detail) {
    switch (fault) {
    case FileFault::NotFound:
        return words.translate("File", "There is no such file.");
    case FileFault::NoFolder:
        return words.translate("File", "The game was not saved: there is no such folder.");
    case FileFault::IsFolder:
        return words.translate("File", "This is a folder, and not a file.");
    case FileFault::Unreadable:
        return words.translate("File", "The file could not be read (%1).").arg(plainText(detail));
    case FileFault::Unwritable:
        return words.translate("File", "The game was not saved (%1).").arg(plainText(detail));
    case FileFault::TooLarge:
        return words.translate("File", "A game file can be at most 1 MiB, and this is larger.");
    case FileFault::Empty:
        return words.translate("File", "The file is empty.");
    case FileFault::NotAGame:
        return words.translate(
            "File", "This is no game: a .gato file starts with “{”, and a .psq with “Piskvorky”.");
    case FileFault::BadJson:
        return words.translate("File", "The JSON is broken here (%1).").arg(detail);
    case FileFault::BadFormat:
        return words.translate("File", "There is no format %1; “format” should be 1.").arg(detail);
    case FileFault::NewerFormat:
        return words
            .translate("File", "The file is in format %1, which needs a newer version of Gato.")
            .arg(detail);
    case FileFault::BadHeader:
        return words
            .translate("File", "“%1” should give the board’s size, as “Piskvorky 15x15” does.")
            .arg(quotable(detail));
    case FileFault::BadLine:
        return words.translate("File", "“%1” should be a move, such as 8,8 or 8,8,250.")
            .arg(quotable(detail));
    case FileFault::BadName:
        return words.translate("File", "A name is too long: it has over 30 accents on one letter.");
    case FileFault::DoesNotFitPsq:
        return words.translate("File",
                               "A .psq holds only five in a row for two players, started by X, "
                               "without gravity or misère. Save this game as .gato.");
    case FileFault::OtherLeague:
        return words
            .translate("File", "The league “%1” has rules that Gato does not apply, so the game "
                               "is judged as plain five in a row.")
            .arg(quotable(detail));
    case FileFault::NoResult:
        return words.translate("File",
                               "The game stops here without a line, perhaps by a loss on time.");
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
    return causeOf(words, std::get<FileFault>(problem.cause), problem.detail);
}

} // namespace

QString fileProblem(const Wording& words, const QString& path, const FileProblem& problem) {
    const QString file = path.isEmpty() ? u"\"\""_s : plainText(QDir::toNativeSeparators(path));
    const QString cause = causeOf(words, problem);
    return problem.line > 0 ? words.translate("File", "%1, line %2: %3")
                                  .arg(file, QString::number(problem.line), cause)
                            : u"%1: %2"_s.arg(file, cause);
}

QString fileWarning(const Wording& words, const QString& path, const FileProblem& warning) {
    const QString sentence = fileProblem(words, path, warning);
    return std::holds_alternative<BadMove>(warning.cause)
               ? sentence + u' ' + words.translate("File", "The game was opened up to that move.")
               : sentence;
}

} // namespace gato
