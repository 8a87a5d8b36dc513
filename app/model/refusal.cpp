#include "model/refusal.h"

#include "formats/codes.h"

namespace gato {

using namespace Qt::StringLiterals;

namespace {

QString codeOfOne(Error error) {
    return codeOf(error);
}

QString codeOfOne(TableError error) {
    switch (error) {
    case TableError::NoSeat:
        return u"no-seat"_s;
    case TableError::NotOwner:
        return u"not-owner"_s;
    case TableError::NotYourTurn:
        return u"not-your-turn"_s;
    case TableError::Stale:
        return u"stale"_s;
    case TableError::NoOpenSeat:
        return u"no-open-seat"_s;
    case TableError::AlreadySeated:
        return u"already-seated"_s;
    case TableError::NotAGuest:
        return u"not-a-guest"_s;
    case TableError::NameTooLong:
        return u"name-too-long"_s;
    case TableError::UnknownSeat:
        return u"unknown-seat"_s;
    case TableError::WrongSeatCount:
        return u"wrong-seat-count"_s;
    case TableError::NobodyPlays:
        return u"nobody-plays"_s;
    case TableError::NothingToRestore:
        return u"nothing-to-restore"_s;
    case TableError::HintsOff:
        return u"hints-off"_s;
    case TableError::Busy:
        return u"busy"_s;
    case TableError::NoSuchTable:
        return u"no-such-table"_s;
    case TableError::TooManyTables:
        return u"too-many-tables"_s;
    case TableError::OneTableOnly:
        return u"one-table-only"_s;
    case TableError::TooManyVariations:
        return u"too-many-variations"_s;
    case TableError::CommentTooLong:
        return u"comment-too-long"_s;
    case TableError::NoOpponent:
        return u"no-opponent"_s;
    case TableError::InOpening:
        return u"in-opening"_s;
    case TableError::AnalysisOff:
        return u"analysis-off"_s;
    case TableError::SeatTaken:
        return u"seat-taken"_s;
    }
    return {};
}

QString codeOfOne(StoreError error) {
    switch (error) {
    case StoreError::Full:
        return u"store-full"_s;
    case StoreError::Locked:
        return u"store-locked"_s;
    case StoreError::Damaged:
        return u"store-damaged"_s;
    case StoreError::Newer:
        return u"store-newer"_s;
    case StoreError::InUse:
        return u"store-in-use"_s;
    case StoreError::Failed:
        return u"store-failed"_s;
    case StoreError::Foreign:
        return u"store-foreign"_s;
    case StoreError::Missing:
        return u"store-missing"_s;
    case StoreError::StrayLog:
        return u"store-stray-log"_s;
    case StoreError::BadLock:
        return u"store-bad-lock"_s;
    case StoreError::NotAFolder:
        return u"store-not-a-folder"_s;
    case StoreError::Replaced:
        return u"store-replaced"_s;
    }
    return {};
}

// The values of each enum count up from 0, and the first that is past its end has no code.
template <typename Enum>
std::optional<Refusal> parseOne(const QString& code) {
    for (int value = 0;; ++value) {
        const QString candidate = codeOfOne(static_cast<Enum>(value));
        if (candidate.isEmpty()) {
            return std::nullopt;
        }
        if (candidate == code) {
            return static_cast<Enum>(value);
        }
    }
}

} // namespace

std::optional<Refusal> parseRefusal(const QString& code) {
    for (const auto parse : {parseOne<Error>, parseOne<TableError>, parseOne<StoreError>}) {
        if (const auto refusal = parse(code)) {
            return refusal;
        }
    }
    return std::nullopt;
}

QString codeOf(const Refusal& refusal) {
    return std::visit([](auto error) { return codeOfOne(error); }, refusal);
}

} // namespace gato
