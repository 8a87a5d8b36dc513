#pragma once

#include "formats/json_fields.h"

#include <gato/notation.h>

#include <QByteArray>
#include <QStringList>

#include <expected>
#include <variant>
#include <vector>

// Games in files: Gato's own .gato, and the .psq records of Piskvork and Gomocup.
namespace gato {

inline constexpr qsizetype maxGameFileSize = 1 << 20;

enum class FileFormat { Gato, Psq };

/// What can be amiss with a file, besides its fields, its rules and its moves.
enum class FileFault {
    NotFound,
    NoFolder, ///< The folder to save in does not exist.
    IsFolder,
    Unreadable,
    Unwritable,
    TooLarge,
    Empty,
    NotAGame,
    BadJson,
    BadFormat,
    NewerFormat,
    BadHeader,
    BadLine,
    BadName, ///< A letter of a name has more accents than any script needs.
    DoesNotFitPsq,
    OtherLeague, ///< A warning: the game was played under rules that Gato does not have.
    NoResult,    ///< A warning: a tournament game ended before the board decided it.
};

/// Why a file was refused, or what its reader should be warned of.
struct FileProblem {
    std::variant<FileFault, FieldProblem, Error, BadMove> cause;
    int line = 0;   ///< From 1; 0 where no line is to blame.
    QString detail; ///< The text at fault, or the system's reason.
};

template <typename T = void>
using FileResult = std::expected<T, FileProblem>;

struct GameFile {
    Game game;
    /// In the order of play. A file that was read has one for each player, empty where unknown;
    /// they are plain text, of any length.
    QStringList names;
    std::vector<FileProblem> warnings;
};

/// Psq for a path that ends in `.psq`, in any letter case; otherwise Gato.
FileFormat formatOf(const QString& path);
/// Whether a .psq can hold `game`: five in a row for two players, without gravity or misère, X
/// first.
bool fitsPsq(const Game& game);

/// Reads either format, and tells them apart by their content.
FileResult<GameFile> parseGameFile(const QByteArray& bytes);
FileResult<GameFile> readGameFile(const QString& path);

FileResult<QByteArray> gameFileBytes(FileFormat format, const Game& game,
                                     const QStringList& names = {});
/// Writes in the formatOf(path): the whole file, or else nothing changes.
FileResult<> writeGameFile(const QString& path, const Game& game, const QStringList& names = {});

} // namespace gato
