#include "store/schema.h"

#include <string>

namespace gato {
namespace {

constexpr int applicationId = 0x4761746f; // "Gato"

Database::Answer<void> addVersion1(Database& database) {
    return database.runAll(
        {"CREATE TABLE tables (id TEXT NOT NULL UNIQUE, changed_at INTEGER NOT NULL, "
         "ever_played INTEGER NOT NULL, awaits_computer INTEGER NOT NULL, state TEXT NOT NULL)",
         "CREATE TABLE settings (name TEXT PRIMARY KEY, value BLOB)"});
}

Database::Answer<void> addVersion2(Database& database) {
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): each statement has several lines.
    return database.runAll({
        "CREATE TABLE records (table_id TEXT NOT NULL, id INTEGER NOT NULL, "
        "taken_up_at INTEGER NOT NULL, finished INTEGER NOT NULL, rules TEXT NOT NULL, "
        "person TEXT, level TEXT, result TEXT, indexed_as TEXT NOT NULL, record TEXT NOT NULL, "
        "UNIQUE (table_id, id))",
        "CREATE INDEX unfinished_records ON records (table_id, taken_up_at) WHERE NOT finished",
        "CREATE INDEX records_by_rules ON records (table_id, rules, id)",
        "CREATE INDEX level_results ON records (table_id, person, rules, level, result) "
        "WHERE person IS NOT NULL",

        "CREATE TABLE record_players (table_id TEXT NOT NULL, record_id INTEGER NOT NULL, "
        "code TEXT NOT NULL, player TEXT NOT NULL, PRIMARY KEY (table_id, record_id, code)) "
        "WITHOUT ROWID",
        "CREATE INDEX records_by_player ON record_players (table_id, code, record_id)",

        "CREATE TABLE scores (table_id TEXT NOT NULL, rivalry TEXT NOT NULL, score TEXT NOT NULL, "
        "UNIQUE (table_id, rivalry))",

        "CREATE TABLE members (table_id TEXT NOT NULL, key BLOB NOT NULL, name TEXT, "
        "UNIQUE (table_id, key))",
        "CREATE INDEX members_by_key ON members (key)",

        "CREATE TRIGGER record_deleted AFTER DELETE ON records BEGIN "
        "DELETE FROM record_players WHERE table_id = old.table_id AND record_id = old.id; END",
        "CREATE TRIGGER table_deleted AFTER DELETE ON tables BEGIN "
        "DELETE FROM records WHERE table_id = old.id; "
        "DELETE FROM members WHERE table_id = old.id; "
        "DELETE FROM scores WHERE table_id = old.id; END",
    });
    // NOLINTEND(bugprone-suspicious-missing-comma)
}

Database::Answer<void> checkSound(Database& database, const char* pragma) {
    const auto verdict = database.value(pragma);
    if (verdict && verdict->toString() != u"ok") {
        return std::unexpected(StoreError::Damaged);
    }
    return done(verdict);
}

} // namespace

Database::Answer<int> checkedVersion(Database& database, StoreOptions::Check check) {
    const auto header =
        database.run("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                     "FROM pragma_application_id, pragma_user_version");
    if (!header) {
        return std::unexpected(header.error());
    }
    const QVariantList& fields = header->front();
    const int version = fields[1].toInt();
    if (version == 0 && fields[2].toInt() == 0) {
        return 0;
    }
    if (fields[0].toInt() != applicationId) {
        return std::unexpected(StoreError::Foreign);
    }
    if (version > schemaVersion) {
        return std::unexpected(StoreError::Newer);
    }
    if (version < 1) {
        return std::unexpected(StoreError::Damaged);
    }
    const bool isWhole = check == StoreOptions::Check::Whole;
    auto sound =
        checkSound(database, isWhole ? "PRAGMA quick_check(1)" : "PRAGMA quick_check(tables)");
    if (sound && !isWhole) {
        sound = checkSound(database, "PRAGMA quick_check(settings)");
    }
    return sound ? Database::Answer<int>{version} : std::unexpected(sound.error());
}

Database::Answer<void> extendSchema(Database& database, int from) {
    static const auto setId = "PRAGMA application_id = " + std::to_string(applicationId);
    static const auto setVersion = "PRAGMA user_version = " + std::to_string(schemaVersion);
    auto extended = from < 1 ? addVersion1(database) : Database::Answer<void>{};
    if (extended && from < 2) {
        extended = addVersion2(database);
    }
    return extended ? database.runAll({setId.c_str(), setVersion.c_str()}) : extended;
}

} // namespace gato
