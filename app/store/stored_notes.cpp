#include "store/game_rows.h"
#include "store/record_document.h"
#include "store/store.h"
#include "store/stored_games.h"

#include <QCryptographicHash>

namespace gato {

using namespace Qt::StringLiterals;

// What people do to their own lists: notes, studies, short links and deleting.

namespace {

/// `own` counts those of `person`, and `all` everyone's.
Refusable<> checkRoom(Batch& batch, const StoreLimits& limits, const QString& person,
                      const char* own, const char* all) {
    if (batch.value(own, {person}).toInt() >= limits.studiesOfPerson) {
        return std::unexpected(TableError::TooManyStudies);
    }
    return batch.value(all).toLongLong() >= limits.things ? std::unexpected(TableError::NoRoom)
                                                          : refusalIn(batch.outcome());
}

QDateTime dateOfStudy(const Record& study) {
    return study.startedAt.isValid() ? study.startedAt : QDateTime::currentDateTimeUtc();
}

/// A request that came twice makes one study.
std::optional<qint64> placeOfSameStudy(Batch& batch, const QString& person, const Record& study,
                                       const QString& notes) {
    const auto latest =
        batch.run("SELECT place, record FROM notes JOIN games USING (place) WHERE person = ? AND "
                  "place = (SELECT max(place) FROM listings WHERE person = ?) AND notes = ?",
                  {person, person, notes});
    const auto record = decodeRecord(documentIn(latest.value(0).value(1).toByteArray()));
    return record && record->isStudy() && record->game == study.game &&
                   record->lineup == study.lineup
               ? std::optional{record->place}
               : std::nullopt;
}

} // namespace

Refusable<qint64> StoredGames::keepNotes(const QString& person, const Record& annotated,
                                         const QString& table) {
    const auto& limits = store_.options_.limits;
    Batch batch = store_.reading();
    // A game is its table's to write, unless nobody has listed it yet.
    const auto played =
        annotated.isStudy()
            ? std::nullopt
            : decodeRecord(documentIn(
                  batch.value("SELECT record FROM games WHERE place = ?", {annotated.place})
                      .toByteArray()));
    Record record = played ? *played : annotated.withoutNotes();
    const QString notes =
        textOf(encodeNotes({annotated.tree, record.tree.nodes().size()}, record.rules()));
    if (limits && notes.size() > limits->bytesOfNotes) {
        return std::unexpected(TableError::TooManyVariations);
    }

    if (!record.isKept()) {
        if (const auto same = placeOfSameStudy(batch, person, record, notes)) {
            return *same;
        }
        const auto room =
            limits ? checkRoom(batch, *limits, person,
                               "SELECT count(*) FROM listings WHERE person = ? AND kind = 'study'",
                               "SELECT studies FROM totals")
                   : Refusable<>{};
        if (!room) {
            return std::unexpected(room.error());
        }
        record.place = store_.newPlace(QDateTime::currentDateTimeUtc());
    }
    const auto kept = store_.change([&](Writing& writing) {
        writing.include(batch.outcome());
        if (!played) {
            record.startedAt = record.isStudy() ? dateOfStudy(record) : record.startedAt;
            writeGame(writing, table, record, encodeRecord(record));
        }
        listGame(writing, person, record, record.isStudy() ? Listing::Study : Listing::Played);
        writeNotes(writing, person, record.place, notes);
    });
    return kept ? Refusable<qint64>{record.place} : std::unexpected(kept.error());
}

Refusable<int> StoredGames::addStudies(const QString& person, const std::vector<Record>& records) {
    int added = 0;
    const auto kept = store_.change([&](Writing& writing) {
        added = 0;
        for (const Record& annotated : records) {
            const QByteArray digest = QCryptographicHash::hash(
                (person + textOf(encodeRecord(annotated))).toUtf8(), QCryptographicHash::Sha256);
            Record record = annotated.withoutNotes();
            record.place = store_.newPlace(writing.now);
            record.startedAt = dateOfStudy(record);
            if (writing
                    .run("INSERT OR IGNORE INTO imports VALUES (?, ?) RETURNING 1",
                         {digest, record.place})
                    .isEmpty()) {
                continue;
            }
            writeGame(writing, u""_s, record, encodeRecord(record));
            listGame(writing, person, record, Listing::Study);
            writeNotes(
                writing, person, record.place,
                textOf(encodeNotes({annotated.tree, record.tree.nodes().size()}, record.rules())));
            ++added;
        }
    });
    return kept ? Refusable<int>{added} : std::unexpected(kept.error());
}

Refusable<> StoredGames::remove(const QStringList& people, std::optional<qint64> place) {
    return store_.change([&](Writing& writing) {
        for (const QString& person : people) {
            if (place) {
                writing.run("DELETE FROM listings WHERE person = ? AND place = ?",
                            {person, *place});
            } else {
                writing.run("DELETE FROM listings WHERE person = ?", {person});
            }
        }
        writing.listsChanged += people;
        writing.removesRecords = true;
    });
}

Refusable<QString> StoredGames::keepSnapshot(const QString& person, const QString& id,
                                             const QString& study) {
    const QByteArray digest = QCryptographicHash::hash(study.toUtf8(), QCryptographicHash::Sha256);
    Batch batch = store_.reading();
    if (const QVariant known = batch.value(
            "SELECT id FROM snapshots WHERE person = ? AND digest = ?", {person, digest});
        known.isValid()) {
        return known.toString();
    }
    const auto& limits = store_.options_.limits;
    if (limits && study.size() > 2 * limits->bytesOfNotes) {
        return std::unexpected(TableError::TooManyVariations);
    }
    auto kept = limits ? checkRoom(batch, *limits, person,
                                   "SELECT count(*) FROM snapshots WHERE person = ?",
                                   "SELECT snapshots FROM totals")
                       : Refusable<>{};
    if (kept) {
        kept = store_.change([&](Writing& writing) {
            writing.run("INSERT INTO snapshots VALUES (?, ?, ?, ?)", {id, person, digest, study});
        });
    }
    return kept ? Refusable<QString>{id} : std::unexpected(kept.error());
}

Refusable<QString> StoredGames::snapshot(const QString& id) const {
    Batch batch = store_.reading();
    const auto study =
        batch.give(batch.value("SELECT study FROM snapshots WHERE id = ?", {id}).toString());
    return study && study->isEmpty() ? std::unexpected(TableError::NoSuchGame) : study;
}

} // namespace gato
