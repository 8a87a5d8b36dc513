#include "store/history_writer.h"

#include "record/codes.h"
#include "record/rivalry.h"
#include "store/record_document.h"

namespace gato {
namespace {

/// Changes whenever anything does by which the record is found.
QString indexedAs(const Record& record) {
    QString text = QString::number(record.takenUpAt) + codeOf(record.game.status());
    for (const Player& player : record.participants()) {
        text += u' ' + player.id + u' ' + player.name;
    }
    return text;
}

Database::Answer<void> insert(const HistoryWriter& writer, const Record& record,
                              const QString& text) {
    const auto result = levelResultOf(record);
    auto inserted = done(writer.database.run(
        "INSERT INTO records (table_id, id, taken_up_at, finished, rules, person, level, result, "
        "indexed_as, record) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {writer.tableId, record.id, record.takenUpAt, record.game.isOver(), codeOf(record.rules()),
         result ? result->person.id : QVariant{}, result ? codeOf(result->level) : QVariant{},
         result ? codeOf(result->kind) : QVariant{}, indexedAs(record), text}));
    for (const Player& player : record.participants()) {
        if (inserted) {
            inserted = done(writer.database.run(
                "REPLACE INTO record_players VALUES (?, ?, ?, ?)",
                {writer.tableId, record.id, historyCodeOf(player), textOf(encodePlayer(player))}));
        }
    }
    return inserted;
}

} // namespace

// Most moves leave every index as it is, and so cost the same however long the History.
Database::Answer<void> HistoryWriter::keep(const Record& record,
                                           const QJsonObject& document) const {
    const QString text = textOf(document);
    const auto updated = database.run("UPDATE records SET record = ? WHERE table_id = ? AND id = ? "
                                      "AND indexed_as = ? RETURNING 1",
                                      {text, tableId, record.id, indexedAs(record)});
    if (!updated || !updated->isEmpty()) {
        return done(updated);
    }
    auto kept = remove({record.id});
    if (kept && cap) {
        kept = done(database.run("DELETE FROM records WHERE table_id = ? AND id <= (SELECT id FROM "
                                 "records WHERE table_id = ? ORDER BY id DESC LIMIT 1 OFFSET ?)",
                                 {tableId, tableId, *cap - 1}));
    }
    return kept ? insert(*this, record, text) : kept;
}

Database::Answer<void> HistoryWriter::rewrite(const Record& record) const {
    return done(database.run("UPDATE records SET record = ? WHERE table_id = ? AND id = ?",
                             {textOf(encodeRecord(record)), tableId, record.id}));
}

Database::Answer<void> HistoryWriter::keepScore(const QString& rivalryKey,
                                                const Score& score) const {
    if (gamesIn(score) == 0) {
        return done(database.run("DELETE FROM scores WHERE table_id = ? AND rivalry = ?",
                                 {tableId, rivalryKey}));
    }
    const auto kept = done(database.run("REPLACE INTO scores VALUES (?, ?, ?)",
                                        {tableId, rivalryKey, textOf(encodeScore(score))}));
    if (!kept || !cap) {
        return kept;
    }
    return done(database.run("DELETE FROM scores WHERE rowid IN (SELECT rowid FROM scores WHERE "
                             "table_id = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                             {tableId, *cap}));
}

Database::Answer<void> HistoryWriter::remove(command::DeleteRecords deletion) const {
    return done(deletion.id ? database.run("DELETE FROM records WHERE table_id = ? AND id = ?",
                                           {tableId, *deletion.id})
                            : database.run("DELETE FROM records WHERE table_id = ?", {tableId}));
}

} // namespace gato
