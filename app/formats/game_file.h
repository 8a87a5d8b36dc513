#pragma once

#include "formats/game_json.h"
#include "formats/json_fields.h"
#include "formats/rule_wishes.h"
#include "record/record.h"

#include <gato/engine.h>
#include <gato/notation.h>

#include <QByteArray>
#include <QDateTime>
#include <QStringList>

#include <expected>
#include <map>
#include <variant>
#include <vector>

// Games in files and in pasted text: Gato's own .gato, SGF, the .psq of Piskvork, and whatever
// people write by hand.
namespace gato {

inline constexpr qsizetype maxGameFileSize = 1 << 20;

enum class FileFormat { Gato, Psq, Sgf };

/// What can be amiss with a file, besides its fields, its rules and its moves.
enum class FileFault {
    NotFound,
    NoFolder, ///< The folder to save in does not exist.
    IsFolder,
    Unreadable,
    Unwritable,
    TooLarge,
    TooManyMoves,
    TooDeep,
    Empty,
    NotAGame,
    ForeignFormat, ///< It is of the program named in the detail.
    CannotWrite,   ///< The name to save as ends like a format that Gato does not write.
    BadJson,
    BadSgf,
    BadFormat,
    NewerFormat,
    BadHeader,
    BadLine,
    BadName, ///< A letter of a name has more accents than any script needs.
    BadTree,
    ShortLink, ///< The study is not in the link, but with whoever serves it.
    BadNumbering,
    MixedMoves, ///< Numbers stand among cells, and do not count the moves.
    Pairs,      ///< Cells are given by two numbers, in an order and from a corner unknown.
    SeveralGames,
    DoesNotFitPsq,
    DoesNotFitSgf,

    // Warnings
    OtherLeague, ///< The game was played under rules that Gato does not have.
    NoResult,    ///< A tournament game ended before the board decided it.
    CannotBlock, ///< A renju game ends where X would have to block on the cell in the detail.
    OutOfTurn,   ///< The main line stops at a pass, a second move in a row or a later set-up.
    LinesCutShort,
    FirstOfSeveral,
    CountedFromZero,
    TakenForTitle,
    RulesGuessed,
    NotesLeftOut,
    EndingLeftOut,
    SavedAsGato,
};

/// Why a file was refused, or what its reader should be warned of.
struct FileProblem {
    std::variant<FileFault, FieldProblem, Error, BadMove> cause;
    int line = 0;                  ///< From 1; 0 where no line is to blame.
    QString detail = {};           ///< The text at fault, or the system's reason.
    std::vector<Rules> rules = {}; ///< The games that the fault is about.
};

template <typename T = void>
using FileResult = std::expected<T, FileProblem>;

inline std::unexpected<FileProblem> refuseFile(FileFault fault, const QString& detail = {},
                                               int line = 0) {
    return std::unexpected(FileProblem{.cause = fault, .line = line, .detail = detail});
}

/// A record that was read, and what its reader noticed.
struct GameFile {
    /// Strangers made its moves. Their names are plain text, of any length.
    Record record = Record::readyMade(Game{});
    std::vector<FileProblem> warnings = {};
    /// Rules that the file does not rule out, and under which it is another game.
    std::vector<Rules> otherRules = {};
};

/// Whether a file in `format` can hold `game`.
bool fits(FileFormat format, const Game& game);

/// Reads any format, and tells them apart by their content. `wishes` supply what it leaves unsaid.
FileResult<GameFile> parseGameFile(const QByteArray& bytes, const RuleWishes& wishes = {});
FileResult<GameFile> readGameFile(const QString& path, const RuleWishes& wishes = {});

FileResult<QByteArray> gameFileBytes(FileFormat format, const Record& record);
/// Writes in the format that `path` ends in: the whole file, or else nothing changes.
/// @return What the writer should be warned of.
FileResult<std::vector<FileProblem>> writeGameFile(const QString& path, const Record& record);

} // namespace gato
