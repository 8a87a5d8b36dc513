#include "store/game_rows.h"
#include "store/people_rows.h"
#include "store/record_document.h"
#include "store/store.h"

namespace gato {

// What a table asks of a store. No answer takes longer for the number of games.

Refusable<Device> Store::deviceOf(const QByteArray& key) const {
    Batch batch = reading();
    return batch.give(readDevice(batch, key));
}

qint64 Store::newPlace(const QDateTime& now) const {
    lastPlace_ = std::max(lastPlace_ + 1, firstPlaceAt(now));
    return lastPlace_;
}

Refusable<std::optional<Record>> Store::lastUnfinished(const QString& table, qint64 present,
                                                       const QString& person) const {
    Batch batch = reading();
    for (QVariant before = std::numeric_limits<qint64>::max();;) {
        const auto rows = batch.run(
            "SELECT unfinished_since, record FROM games WHERE table_id = ? AND +id <> ? AND "
            "unfinished_since < ? AND (? OR instr(record, ?)) "
            "ORDER BY unfinished_since DESC LIMIT 1",
            {table, present, before, person.isEmpty(), person});
        if (rows.isEmpty()) {
            return batch.give(std::optional<Record>{});
        }
        if (auto record = decodeRecord(documentIn(rows.front().back().toByteArray()))) {
            PresentNames{batch}.give(*record);
            return batch.give(std::move(record));
        }
        before = rows.front().front();
    }
}

Refusable<Score> Store::scoreOf(const QString& table, const QString& rivalryKey) const {
    Batch batch = reading();
    const QVariant score = batch.value(
        "SELECT score FROM scores WHERE table_id = ? AND rivalry = ?", {table, rivalryKey});
    return batch.give(decodeScore(documentIn(score.toByteArray())));
}

Refusable<int> Store::winsAgainst(const QString& person, const Rules& rules, Level level,
                                  int most) const {
    Batch batch = reading();
    const auto wins =
        batch.run("SELECT 1 FROM listings INDEXED BY results WHERE person = ? AND rules = ? AND "
                  "rival = ? AND result = 'win' LIMIT ?",
                  {person, codeOf(rules), codeOf(level), most});
    return batch.give(static_cast<int>(wins.size()));
}

Refusable<std::vector<PersonalResult>> Store::latestResults(const QString& person,
                                                            const Rules& rules, int games) const {
    Batch batch = reading();
    std::vector<PersonalResult> results;
    for (const QVariantList& row : batch.run(
             "SELECT rival, result FROM listings INDEXED BY listings_by_rules WHERE person = ? "
             "AND rules = ? ORDER BY place DESC LIMIT ?",
             {person, codeOf(rules), games})) {
        if (const auto kind = parseCode<PersonalResult::Kind>(row[1].toString())) {
            results.push_back({person, row[0].toString(), *kind});
        }
    }
    return batch.give(std::move(results));
}

} // namespace gato
