#include "store/version_2.h"

#include "store/history_writer.h"
#include "store/record_document.h"

namespace gato {

Database::Answer<void> takeGamesPutOff(Database& database) {
    const auto rows =
        database.run("SELECT id, changed_at, state FROM tables WHERE instr(state, '\"putOff\":{')");
    if (!rows) {
        return done(rows);
    }
    for (const QVariantList& row : *rows) {
        const QString id = row[0].toString();
        QJsonObject state = documentIn(row[2].toByteArray());
        auto record = decodeRecord(state.take(u"putOff"));
        if (!record) {
            continue;
        }
        // A version of its own gives it an id that no other record has.
        const qint64 version = state[u"version"].toInteger() + 1;
        state[u"version"] = record->id = record->takenUpAt = version;
        record->kept = true;
        record->startedAt = QDateTime::fromSecsSinceEpoch(row[1].toLongLong()).toUTC();
        auto kept = HistoryWriter{database, id}.keep(*record, encodeRecord(*record));
        if (kept) {
            kept =
                done(database.run("UPDATE tables SET state = ? WHERE id = ?", {textOf(state), id}));
        }
        if (!kept) {
            return kept;
        }
    }
    return {};
}

} // namespace gato
