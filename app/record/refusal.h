#pragma once

#include "record/codes.h"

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
    NameTaken,
    SeatedTwice,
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
    NoSuchGame,
    NoSuchPerson,
    LinkSpent,
    TooManyPeople,
    TooManyStudies,
    NoRoom,
    OfferWaits,
    OfferRefused,
    HintsSettled,
    InTournament,
    NoSuchTournament,
    NotOrganiser,
    DoorClosed,
    TournamentFull,
    TournamentOver,
    TournamentBegun,
    RoundInPlay,
    TooFewPlayers,
    NeedsName,
    BadPlan,
    BadPoints,
};

template <>
inline constexpr auto codeTable<TableError> = codes<TableError>({
    {TableError::NoSeat, u"no-seat"},
    {TableError::NotOwner, u"not-owner"},
    {TableError::NotYourTurn, u"not-your-turn"},
    {TableError::Stale, u"stale"},
    {TableError::NoOpenSeat, u"no-open-seat"},
    {TableError::AlreadySeated, u"already-seated"},
    {TableError::NotAGuest, u"not-a-guest"},
    {TableError::NameTooLong, u"name-too-long"},
    {TableError::NameTaken, u"name-taken"},
    {TableError::SeatedTwice, u"seated-twice"},
    {TableError::UnknownSeat, u"unknown-seat"},
    {TableError::WrongSeatCount, u"wrong-seat-count"},
    {TableError::NobodyPlays, u"nobody-plays"},
    {TableError::NothingToRestore, u"nothing-to-restore"},
    {TableError::HintsOff, u"hints-off"},
    {TableError::Busy, u"busy"},
    {TableError::NoSuchTable, u"no-such-table"},
    {TableError::TooManyTables, u"too-many-tables"},
    {TableError::OneTableOnly, u"one-table-only"},
    {TableError::TooManyVariations, u"too-many-variations"},
    {TableError::CommentTooLong, u"comment-too-long"},
    {TableError::NoOpponent, u"no-opponent"},
    {TableError::InOpening, u"in-opening"},
    {TableError::AnalysisOff, u"analysis-off"},
    {TableError::SeatTaken, u"seat-taken"},
    {TableError::NoSuchGame, u"no-such-game"},
    {TableError::NoSuchPerson, u"no-such-person"},
    {TableError::LinkSpent, u"link-spent"},
    {TableError::TooManyPeople, u"too-many-people"},
    {TableError::TooManyStudies, u"too-many-studies"},
    {TableError::NoRoom, u"no-room"},
    {TableError::OfferWaits, u"offer-waits"},
    {TableError::OfferRefused, u"offer-refused"},
    {TableError::HintsSettled, u"hints-settled"},
    {TableError::InTournament, u"in-tournament"},
    {TableError::NoSuchTournament, u"no-such-tournament"},
    {TableError::NotOrganiser, u"not-organiser"},
    {TableError::DoorClosed, u"door-closed"},
    {TableError::TournamentFull, u"tournament-full"},
    {TableError::TournamentOver, u"tournament-over"},
    {TableError::TournamentBegun, u"tournament-begun"},
    {TableError::RoundInPlay, u"round-in-play"},
    {TableError::TooFewPlayers, u"too-few-players"},
    {TableError::NeedsName, u"needs-name"},
    {TableError::BadPlan, u"bad-plan"},
    {TableError::BadPoints, u"bad-points"},
});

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

template <>
inline constexpr auto codeTable<StoreError> = codes<StoreError>({
    {StoreError::Full, u"store-full"},
    {StoreError::Locked, u"store-locked"},
    {StoreError::Damaged, u"store-damaged"},
    {StoreError::Newer, u"store-newer"},
    {StoreError::InUse, u"store-in-use"},
    {StoreError::Failed, u"store-failed"},
    {StoreError::Foreign, u"store-foreign"},
    {StoreError::Missing, u"store-missing"},
    {StoreError::StrayLog, u"store-stray-log"},
    {StoreError::BadLock, u"store-bad-lock"},
    {StoreError::NotAFolder, u"store-not-a-folder"},
    {StoreError::Replaced, u"store-replaced"},
});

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
