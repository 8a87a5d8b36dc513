#pragma once

#include "record/record.h"
#include "store/batch.h"

#include <QJsonObject>

namespace gato {

// Records, and whose they are, as rows.

/// How a record came into someone's list.
enum class Listing { Played, Migrated, Study };

template <>
inline constexpr auto codeTable<Listing> = codes<Listing>({
    {Listing::Played, u"played"},
    {Listing::Migrated, u"migrated"},
    {Listing::Study, u"study"},
});

/// Places follow the time, so that games from several databases fall into one order.
inline qint64 firstPlaceAt(const QDateTime& time) {
    constexpr qint64 placesInAMillisecond = 1000;
    return std::max<qint64>(time.toMSecsSinceEpoch(), 1) * placesInAMillisecond;
}

/// Whose game a record is: the ids of those who sat in it and, where none of those was on the
/// owner's device, the list of the games that `host` only hosted.
QStringList ownersOf(const Record& record, const QString& host);

/// Adds the record, or replaces it. Nobody lists it yet, and the table can go back to it if
/// `isWayBack`, or if it is unfinished. `document` is the record, as encodeRecord() gives it.
void writeGame(Writing& writing, const QString& table, const Record& record,
               const QJsonObject& document, bool isWayBack = false);
/// Puts a record that has been written into the list of `person`, unless it is there.
void listGame(Writing& writing, const QString& person, const Record& record, Listing how);
/// Follows a change of the game on a table. Only one that `wasPlayed` comes into anybody's list.
void followGame(Writing& writing, const QString& table, const QString& host, const Record& record,
                const QJsonObject& document, bool wasPlayed);
/// The table no longer goes back to the record at `place`, which goes unless somebody lists it.
void dropWayBack(Writing& writing, qint64 place);

/// `person` must list the record.
void writeNotes(Writing& writing, const QString& person, qint64 place, const QString& document);

} // namespace gato
