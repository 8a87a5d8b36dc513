#pragma once

#include <gato/error.h>

#include <QString>

#include <expected>
#include <optional>
#include <variant>

namespace gato {

/// Why a table refused a command that the rules of the game have nothing against.
enum class TableError {
    NoSeat,
    NotOwner,
    NotYourTurn,
    Stale,
    NoOpenSeat,
    AlreadySeated,
    NotAGuest,
    NameTooLong,
    UnknownSeat,
    WrongSeatCount,
    NobodyPlays,
    NothingToRestore,
    HintsOff,
    Busy,
    NoSuchTable,
    TooManyTables,
    OneTableOnly,
    TooManyVariations,
    CommentTooLong,
    NoOpponent,
    InOpening,
    AnalysisOff,
    SeatTaken,
};

/// Why a table could not be stored or read back.
enum class StoreError {
    Full,
    Locked, ///< By another program, for now.
    Damaged,
    Newer,
    InUse, ///< By another Gato.
    Failed,
    Foreign,    ///< It is another program's.
    Missing,    ///< Where one should be read, and not made.
    StrayLog,   ///< Its `-wal` file belongs to another database.
    BadLock,    ///< Its `.lock` file is something else.
    NotAFolder, ///< A file is where its folder should be.
    Replaced,   ///< Another file or another Gato took its place while it was open.
};

using Refusal = std::variant<Error, TableError, StoreError>;

/// A value, or why the command that should have made it changed nothing.
template <typename T = void>
using Refusable = std::expected<T, Refusal>;

/// `result` without its value.
template <typename T, typename Cause>
Refusable<> refusalIn(const std::expected<T, Cause>& result) {
    return result ? Refusable<>{} : std::unexpected(result.error());
}

/// The stable name that the API gives a refusal, such as `not-your-turn`.
QString codeOf(const Refusal& refusal);
std::optional<Refusal> parseRefusal(const QString& code);

} // namespace gato
