// The input is a game file of any format, or a game written by hand.

#include "formats/game_file.h"
#include "fuzz/application.h"
#include "fuzz/target.h"
#include "wording/file_words.h"

using namespace gato;
using namespace gato::fuzz;

namespace {

bool isPlain(const QString& text) {
    return std::ranges::none_of(text, [](QChar c) { return c.category() == QChar::Other_Control; });
}

void checkWordsFor(const FileProblem& problem) {
    const QString words = fileProblem(Wording::english(), "game", problem);
    require(!words.isEmpty() && isPlain(words), "a problem is told in one plain line");
    require(words.size() < 400, "a problem quotes only a little of the file");
}

/// An SGF keeps the name of its rule, and so this warning too.
bool isOfAnotherLeague(const FileProblem& warning) {
    const auto* fault = std::get_if<FileFault>(&warning.cause);
    return fault != nullptr && *fault == FileFault::OtherLeague;
}

GameFile savedAndOpened(FileFormat format, const GameFile& file) {
    return parseGameFile(gameFileBytes(format, file.record).value()).value();
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    startApplication();
    const auto file = parseGameFile(bytesOf(textOf(data, size)));
    if (!file) {
        checkWordsFor(file.error());
        return 0;
    }
    std::ranges::for_each(file->warnings, checkWordsFor);
    require(namesOf(file->record.lineup).size() == file->record.game.rules().players(),
            "each player has a name");
    require(std::ranges::all_of(namesOf(file->record.lineup), isPlain), "names are plain text");

    const GameFile asGato = savedAndOpened(FileFormat::Gato, *file);
    require(asGato.record.game == file->record.game &&
                namesOf(asGato.record.lineup) == namesOf(file->record.lineup),
            "a .gato keeps everything");
    require(!file->record.hasNotes() || asGato.record.tree == file->record.tree,
            "a .gato keeps the tree");
    if (fits(FileFormat::Sgf, file->record.game)) {
        const GameFile asSgf = savedAndOpened(FileFormat::Sgf, *file);
        require(asSgf.record.game == file->record.game, "an SGF keeps the game");
        require(asSgf.warnings.empty() || (std::ranges::any_of(file->warnings, isOfAnotherLeague) &&
                                           std::ranges::all_of(asSgf.warnings, isOfAnotherLeague)),
                "saving as SGF adds no warning");
    }
    if (fits(FileFormat::Psq, file->record.game)) {
        const GameFile asPsq = savedAndOpened(FileFormat::Psq, *file);
        require(asPsq.record.game.moves() == file->record.game.moves() && asPsq.warnings.empty(),
                "a .psq keeps the moves");
    }
    return 0;
}
