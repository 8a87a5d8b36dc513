#include "store/store.h"
#include "store/table_rows.h"

#include <map>

namespace gato {

using namespace Qt::StringLiterals;

// A store's tables, and their age.

Refusable<TableState> Store::load(const QString& id) {
    Batch batch = reading();
    return readState(batch, id);
}

Refusable<TableState> Store::replaceUnreadable(const QString& id, Step first) {
    // The lost version can't be known, but no table changes a thousand times a second.
    TableState& state = first.state;
    state.version = state.positionVersion = QDateTime::currentMSecsSinceEpoch();
    state.record.id = state.record.takenUpAt = state.version;
    const auto replaced = change([&](Writing& writing) {
        writing.run("INSERT INTO settings SELECT ?, state FROM tables WHERE id = ?",
                    {u"unreadable %1 %2"_s.arg(id).arg(state.version), id});
        writeStep(writing, id, first);
    });
    return replaced ? Refusable<TableState>{state} : std::unexpected(replaced.error());
}

Refusable<> Store::save(const QString& id, const Step& step) {
    if (const auto room = step.device ? people().checkRoom(*step.device) : Refusable<>{}; !room) {
        return room;
    }
    bool isNew = false;
    const auto saved = change([&](Writing& writing) { isNew = writeStep(writing, id, step); });
    tableCount_ += saved && isNew ? 1 : 0;
    return saved;
}

Refusable<> Store::remove(const QString& id) {
    qsizetype count = 0;
    const auto removed = change([&](Writing& writing) {
        count = writing.run("DELETE FROM tables WHERE id = ? RETURNING 1", {id}).size();
    });
    tableCount_ -= removed ? count : 0;
    return removed;
}

Refusable<QStringList> Store::tablesOf(const QStringList& people) {
    // Far more than a browser may sit at; the rest are tables that it left long ago.
    constexpr int most = 200;
    Batch batch = reading();
    std::map<qint64, QString, std::greater<>> byAge;
    for (const QString& person : people) {
        for (const QVariantList& row : batch.run("SELECT rowid, table_id FROM memberships WHERE "
                                                 "person = ? ORDER BY rowid DESC LIMIT ?",
                                                 {person, most})) {
            byAge[row[0].toLongLong()] = row[1].toString();
        }
    }
    QStringList ids;
    for (const auto& [age, id] : byAge) {
        ids += id;
    }
    ids.removeDuplicates();
    return batch.give(ids.mid(0, most));
}

QStringList Store::tableIds() {
    return reading().texts(
        R"(SELECT id FROM tables WHERE NOT instr(state, '"fixture":') ORDER BY rowid)");
}

QStringList Store::tablesChangingByThemselves() {
    return reading().texts("SELECT id FROM tables WHERE awaits_computer");
}

std::optional<QDateTime> Store::lastChange() {
    const QVariant last = reading().value("SELECT max(changed_at) FROM tables");
    return last.isNull() ? std::nullopt
                         : std::optional{QDateTime::fromSecsSinceEpoch(last.toLongLong()).toUTC()};
}

// It walks the rows, because an index on the time would make every move dearer.
Refusable<Store::Swept> Store::sweep(const Expiry& expiry, qint64 from) {
    constexpr qint64 batch = 2000;
    constexpr int peopleAtOnce = 5; // Each may take thousands of games along.
    const qint64 until = from + batch;
    const qint64 changedBefore = expiry.changedBefore.toSecsSinceEpoch();
    Swept swept;
    const auto removed = change([&](Writing& writing) {
        swept.removed = writing.texts(
            "DELETE FROM tables WHERE rowid >= ? AND rowid < ? AND (changed_at < ? OR "
            "(NOT ever_played AND changed_at < ?)) RETURNING id",
            {from, until, changedBefore, expiry.unplayedAndChangedBefore.toSecsSinceEpoch()});
        writing.run("DELETE FROM tournaments WHERE changed_at < ?", {changedBefore});
        writing.run("UPDATE people SET visited_at = ? WHERE rowid >= ? AND rowid < ? AND "
                    "visited_at IS NULL",
                    {writing.now.toSecsSinceEpoch(), from, until});
        const auto gone = writing.run(
            "DELETE FROM people WHERE rowid IN (SELECT rowid FROM people WHERE rowid >= ? AND "
            "rowid < ? AND visited_at < ? AND NOT EXISTS (SELECT 1 FROM memberships WHERE "
            "person = people.id) LIMIT ?) RETURNING 1",
            {from, until, changedBefore, peopleAtOnce});
        const QVariant next = writing.value(
            "SELECT min(first) FROM (SELECT min(rowid) AS first FROM tables WHERE rowid >= ? "
            "UNION ALL SELECT min(rowid) FROM people WHERE rowid >= ?)",
            {until, until});
        if (gone.size() == peopleAtOnce) {
            swept.next = from;
        } else if (!next.isNull()) {
            swept.next = next.toLongLong();
        }
    });
    if (!removed) {
        return std::unexpected(removed.error());
    }
    tableCount_ -= swept.removed.size();
    return swept;
}

} // namespace gato
