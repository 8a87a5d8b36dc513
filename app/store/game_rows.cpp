#include "store/game_rows.h"

#include "record/results.h"
#include "store/game_query.h"
#include "store/record_document.h"

namespace gato {

namespace {

/// Changes whenever anything does by which the record is found or counted.
QString indexedAs(const QString& table, const Record& record) {
    QString text = table + QString::number(record.takenUpAt) + codeOf(record.game.status());
    for (const Player& player : record.participants()) {
        text += u' ' + player.id;
    }
    return record.startedAt.isValid() ? text : QString{};
}

void countResults(Writing& writing, const Record& record) {
    writing.run(
        "UPDATE listings SET rival = NULL, result = NULL WHERE place = ? AND rival IS NOT NULL",
        {record.place});
    for (const PersonalResult& result : resultsOf(record)) {
        writing.run("UPDATE listings SET rival = ?, result = ? WHERE person = ? AND place = ?",
                    {result.rival, codeOf(result.kind), result.person, record.place});
    }
}

} // namespace

QStringList ownersOf(const Record& record, const QString& host) {
    const std::vector<Player> participants = record.participants();
    QStringList owners;
    for (const Player& player : participants) {
        if (player.isPerson()) {
            owners += player.id;
        }
    }
    if (std::ranges::none_of(participants, &Player::isHuman)) {
        owners += hostedBy(host);
    }
    return owners;
}

void writeGame(Writing& writing, const QString& table, const Record& record,
               const QJsonObject& document, bool isWayBack) {
    const bool hasMoved =
        writing.value("SELECT table_id <> ? FROM games WHERE place = ?", {table, record.place})
            .toBool();
    writing.removesRecords = writing.removesRecords || hasMoved;

    writing.run("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (place) DO UPDATE SET "
                "table_id = excluded.table_id, id = excluded.id, indexed_as = excluded.indexed_as, "
                "unfinished_since = excluded.unfinished_since, record = excluded.record",
                {record.place, table, record.id,
                 isWayBack || record.isUnfinished() ? record.takenUpAt : QVariant{},
                 indexedAs(table, record), textOf(document)});
    writing.run("DELETE FROM game_players WHERE place = ?", {record.place});
    if (record.startedAt.isValid() && !record.isStudy()) {
        for (const Player& player : record.participants()) {
            writing.run("REPLACE INTO game_players VALUES (?, ?, ?)",
                        {searchCodeOf(player), record.place, textOf(encodePlayer(player))});
        }
    }
    countResults(writing, record);
    writing.listsChanged +=
        writing.texts("SELECT person FROM listings WHERE place = ?", {record.place});
}

void listGame(Writing& writing, const QString& person, const Record& record, Listing how) {
    if (writing
            .run("INSERT OR IGNORE INTO listings (person, place, kind, rules) VALUES (?, ?, ?, ?) "
                 "RETURNING 1",
                 {person, record.place, codeOf(how), codeOf(record.rules())})
            .isEmpty()) {
        return;
    }
    writing.listsChanged += person;
    if (how != Listing::Study && record.game.isOver()) {
        countResults(writing, record);
    }
    if (writing.limits && how == Listing::Played) {
        writing.run(
            "DELETE FROM listings WHERE person = ? AND place IN (SELECT place FROM listings "
            "WHERE person = ? AND kind = 'played' ORDER BY place DESC LIMIT -1 OFFSET ?)",
            {person, person, writing.limits->gamesOfPerson});
    }
}

// Most moves leave every index as it is, and so cost the same however many games there are.
void followGame(Writing& writing, const QString& table, const QString& host, const Record& record,
                const QJsonObject& document, bool wasPlayed) {
    if (!writing
             .run("UPDATE games SET record = ? WHERE place = ? AND indexed_as = ? RETURNING 1",
                  {textOf(document), record.place, indexedAs(table, record)})
             .isEmpty()) {
        return;
    }
    const bool isListed = wasPlayed && record.startedAt.isValid();
    if (isListed || writing.value("SELECT 1 FROM games WHERE place = ?", {record.place}).toBool()) {
        writeGame(writing, table, record, document);
    }
    for (const QString& owner : isListed ? ownersOf(record, host) : QStringList{}) {
        listGame(writing, owner, record, Listing::Played);
    }
}

void dropWayBack(Writing& writing, qint64 place) {
    writing.run("UPDATE games SET unfinished_since = NULL WHERE place = ?", {place});
    writing.run("DELETE FROM games WHERE place = ? AND NOT EXISTS "
                "(SELECT 1 FROM listings WHERE place = games.place)",
                {place});
}

void writeNotes(Writing& writing, const QString& person, qint64 place, const QString& document) {
    writing.run("REPLACE INTO notes VALUES (?, ?, ?)", {person, place, document});
}

} // namespace gato
