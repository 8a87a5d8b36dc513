#include "store/stored_history.h"

#include "record/codes.h"
#include "store/database.h"
#include "store/record_document.h"

#include <limits>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

// Each row is a record's id and its document.
Database::Answer<Database::Rows> rowsFor(Database& database, const QString& tableId,
                                         const RecordQuery& query) {
    const qint64 before = query.before.value_or(std::numeric_limits<qint64>::max());
    const QVariant rules = query.rules ? codeOf(*query.rules) : QVariant{};
    if (!query.players) {
        return query.rules
                   ? database.run("SELECT id, record FROM records WHERE table_id = ? AND rules = ? "
                                  "AND id < ? ORDER BY id DESC LIMIT ?",
                                  {tableId, rules, before, query.limit})
                   : database.run("SELECT id, record FROM records WHERE table_id = ? AND id < ? "
                                  "ORDER BY id DESC LIMIT ?",
                                  {tableId, before, query.limit});
    }
    std::map<qint64, QVariantList, std::greater<>> found;
    for (const QString& code : *query.players) {
        const auto rows = database.run(
            "SELECT id, record FROM record_players p INDEXED BY records_by_player CROSS JOIN "
            "records r ON r.table_id = p.table_id AND id = record_id WHERE p.table_id = ? AND "
            "code = ? AND record_id < ? AND coalesce(+rules = ?, 1) ORDER BY record_id DESC LIMIT "
            "?",
            {tableId, code, before, rules, query.limit});
        if (!rows) {
            return rows;
        }
        for (const QVariantList& row : *rows) {
            found[row.front().toLongLong()] = row;
        }
    }
    Database::Rows newest;
    for (const auto& [id, row] : found) {
        newest.append(row);
    }
    return newest.mid(0, query.limit);
}

std::optional<Record> recordIn(const QVariantList& row) {
    return decodeRecord(documentIn(row.back().toByteArray()));
}

/// One row for each value of an indexed column, which is the row's first. `sql` gives the row for
/// the next value after the one that it is given, so that those between are never read.
Database::Answer<Database::Rows> rowForEach(Database& database, const char* sql,
                                            const QString& tableId) {
    Database::Rows each;
    for (QVariant last = u""_s;; last = each.back().front()) {
        const auto next = database.run(sql, {tableId, last});
        if (!next || next->isEmpty()) {
            return next ? each : next;
        }
        each.append(next->front());
    }
}

} // namespace

StoredHistory::StoredHistory(Database& database, QString tableId)
    : database_(&database), tableId_(std::move(tableId)) {}

Refusable<std::vector<Record>> StoredHistory::records(const RecordQuery& query) const {
    std::vector<Record> records;
    for (RecordQuery rest = query; rest.limit > 0;) {
        const auto rows = rowsFor(*database_, tableId_, rest);
        if (!rows) {
            return std::unexpected(rows.error());
        }
        const bool isLast = rows->size() < rest.limit;
        for (const QVariantList& row : *rows) {
            rest.before = row.front().toLongLong();
            if (auto record = recordIn(row); !record) {
                query.onUnreadable(*rest.before);
            } else if (record->hasBegun()) {
                records.push_back(std::move(*record));
                --rest.limit;
            }
        }
        if (isLast) {
            break;
        }
    }
    return records;
}

Refusable<std::optional<Record>> StoredHistory::lastUnfinished(qint64 present) const {
    for (QVariant before = std::numeric_limits<qint64>::max();;) {
        const auto rows = database_->run(
            "SELECT taken_up_at, record FROM records WHERE table_id = ? AND NOT finished AND "
            "id <> ? AND taken_up_at < ? ORDER BY taken_up_at DESC LIMIT 1",
            {tableId_, present, before});
        if (!rows) {
            return std::unexpected(rows.error());
        }
        if (rows->isEmpty()) {
            return std::nullopt;
        }
        if (auto record = recordIn(rows->front())) {
            return record;
        }
        before = rows->front().front();
    }
}

Refusable<int> StoredHistory::winsAgainst(const QString& person, const Rules& rules, Level level,
                                          int most) const {
    const auto wins =
        database_->run("SELECT 1 FROM records INDEXED BY level_results WHERE table_id = ? "
                       "AND person = ? AND rules = ? AND level = ? AND result = 'win' LIMIT ?",
                       {tableId_, person, codeOf(rules), codeOf(level), most});
    if (!wins) {
        return std::unexpected(wins.error());
    }
    return static_cast<int>(wins->size());
}

Refusable<Score> StoredHistory::scoreOf(const QString& rivalryKey) const {
    const auto score = database_->value(
        "SELECT score FROM scores WHERE table_id = ? AND rivalry = ?", {tableId_, rivalryKey});
    if (!score) {
        return std::unexpected(score.error());
    }
    return decodeScore(documentIn(score->toByteArray()));
}

Refusable<std::vector<Rules>> StoredHistory::rulesPlayed() const {
    const auto rows = rowForEach(
        *database_,
        "SELECT rules FROM records WHERE table_id = ? AND rules > ? ORDER BY rules LIMIT 1",
        tableId_);
    if (!rows) {
        return std::unexpected(rows.error());
    }
    std::vector<Rules> played;
    for (const QVariantList& row : *rows) {
        if (const auto rules = parseRulesCode(row.front().toString())) {
            played.push_back(*rules);
        }
    }
    return played;
}

Refusable<std::vector<Player>> StoredHistory::players() const {
    const auto rows = rowForEach(
        *database_,
        "SELECT code, (SELECT player FROM record_players latest INDEXED BY records_by_player "
        "WHERE table_id = p.table_id AND code = p.code ORDER BY record_id DESC LIMIT 1) "
        "FROM record_players p WHERE table_id = ? AND code > ? ORDER BY code LIMIT 1",
        tableId_);
    if (!rows) {
        return std::unexpected(rows.error());
    }
    std::vector<Player> players;
    for (const QVariantList& row : *rows) {
        if (const auto player = decodePlayer(documentIn(row.back().toByteArray()))) {
            players.push_back(*player);
        }
    }
    return players;
}

Refusable<std::vector<LevelCount>> StoredHistory::levelCounts() const {
    const auto rows =
        database_->run("SELECT person, rules, level, result, count(*) FROM records WHERE "
                       "table_id = ? AND person IS NOT NULL GROUP BY person, rules, level, result",
                       {tableId_});
    if (!rows) {
        return std::unexpected(rows.error());
    }
    std::vector<LevelCount> counts;
    for (const QVariantList& row : *rows) {
        const auto rules = parseRulesCode(row[1].toString());
        const auto level = parseCode<Level>(row[2].toString());
        const auto kind = parseCode<LevelResult::Kind>(row[3].toString());
        if (rules && level && kind) {
            counts.push_back({row[0].toString(), *rules, *level, *kind, row[4].toInt()});
        }
    }
    return counts;
}

} // namespace gato
