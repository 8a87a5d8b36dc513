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

inline constexpr qsizetype maxGameFileSize = 32 << 20;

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
    MayBeScore, ///< A short number follows a run of moves, as in a solver's benchmark.
    NoMovesInLink,
    OtherGame,  ///< An SGF of Go, or of some game that is none of Gato's.
    NoSuchGame, ///< The file has fewer games than the one that is asked for.
    SeveralGames,
    DoesNotFitPsq,
    DoesNotFitSgf,

    // Warnings
    OtherLeague, ///< The game was played under rules that Gato does not have.
    NoResult,    ///< A tournament game ended before the board decided it.
    CannotBlock, ///< A renju game ends where X would have to block on the cell in the detail.
    OutOfTurn,   ///< The main line stops at a pass, a second move in a row or a later set-up.
    LinesCutShort,
    FirstOfSeveral, ///< The detail says how many.
    BadEncoding,    ///< The detail names the one that the text is not in.
    ResultDiffers,  ///< The board decides the game otherwise than the file says.
    TermsLeftOut,
    CountedFromZero,
    TakenForTitle,
    RulesGuessed,
    NotesLeftOut,
    EndingLeftOut,
    ClockLeftOut,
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
    bool isOneOfSeveral = false;
};

/// The games of one file or paste. Each is read only when it is asked for.
class GameCollection {
public:
    /// Any format will do: they are told apart by their content.
    static FileResult<GameCollection> of(const QByteArray& bytes);
    static FileResult<GameCollection> in(const QString& path);

    /// At least 1.
    [[nodiscard]] qsizetype size() const { return std::ssize(parts_); }
    /// The format of all of them; none for games that are written by hand.
    [[nodiscard]] std::optional<FileFormat> format() const { return format_; }
    /// `wishes` supply what the game leaves unsaid.
    [[nodiscard]] FileResult<GameFile> game(qsizetype index, const RuleWishes& wishes = {}) const;
    /// As game(), with a warning if there are more.
    [[nodiscard]] FileResult<GameFile> first(const RuleWishes& wishes = {}) const;

private:
    struct Part {
        QString text;
        int linesBefore = 0;
    };

    void split(const QString& text, const std::vector<qsizetype>& starts);
    [[nodiscard]] FileResult<GameFile> parse(const QString& text, const RuleWishes& wishes) const;

    std::optional<FileFormat> format_;
    std::vector<Part> parts_;
    QString badEncoding_; ///< The one that it is not in, if it did not decode.
    QString maker_;       ///< The program whose own files have such a name, if any.
};

/// Whether a file in `format` can hold `game`.
bool fits(FileFormat format, const Game& game);
/// What a file in `format`, which fits, would lack of `record`.
std::vector<FileProblem> lossesIn(FileFormat format, const Record& record);
/// The format that `path` ends in.
FileResult<FileFormat> formatToWrite(const QString& path);

/// The first game of a GameCollection.
FileResult<GameFile> parseGameFile(const QByteArray& bytes, const RuleWishes& wishes = {});
FileResult<GameFile> readGameFile(const QString& path, const RuleWishes& wishes = {});

FileResult<QByteArray> gameFileBytes(FileFormat format, const Record& record);
/// Writes in the format that `path` ends in: the whole file, or else nothing changes.
/// @return What the writer should be warned of.
FileResult<std::vector<FileProblem>> writeGameFile(const QString& path, const Record& record);

/// Writes `bytes` in the same way.
FileResult<> writeWholeFile(const QString& path, const QByteArray& bytes);

} // namespace gato
