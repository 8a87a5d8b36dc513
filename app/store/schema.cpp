#include "store/schema.h"

#include <array>
#include <string>

namespace gato {
namespace {

constexpr int applicationId = 0x4761746f; // "Gato"

// NOLINTBEGIN(bugprone-suspicious-missing-comma): each statement has several lines.
constexpr std::array layout{
    // Earlier versions have some of these already.
    "CREATE TABLE IF NOT EXISTS tables (id TEXT NOT NULL UNIQUE, changed_at INTEGER NOT NULL, "
    "ever_played INTEGER NOT NULL, awaits_computer INTEGER NOT NULL, state TEXT NOT NULL)",
    "CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value BLOB)",
    "CREATE TABLE IF NOT EXISTS scores (table_id TEXT NOT NULL, rivalry TEXT NOT NULL, "
    "score TEXT NOT NULL, UNIQUE (table_id, rivalry))",
    "DROP TRIGGER IF EXISTS table_deleted",

    "CREATE TABLE people (id TEXT NOT NULL UNIQUE, name TEXT, picture TEXT, visited_at INTEGER, "
    "puzzles BLOB)",
    "CREATE TABLE holdings (key BLOB NOT NULL, person TEXT NOT NULL, rank INTEGER NOT NULL, "
    "continued INTEGER NOT NULL, PRIMARY KEY (key, person)) WITHOUT ROWID",
    "CREATE INDEX holdings_by_person ON holdings (person)",
    "CREATE TABLE homes (key BLOB PRIMARY KEY, table_id TEXT NOT NULL) WITHOUT ROWID",
    "CREATE INDEX homes_by_table ON homes (table_id)",
    "CREATE TABLE handovers (key BLOB PRIMARY KEY, person TEXT NOT NULL UNIQUE, "
    "made_at INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE memberships (table_id TEXT NOT NULL, person TEXT NOT NULL, "
    "UNIQUE (table_id, person))",
    "CREATE INDEX memberships_by_person ON memberships (person)",

    "CREATE TABLE games (place INTEGER PRIMARY KEY, table_id TEXT, id INTEGER, "
    "unfinished_since INTEGER, indexed_as TEXT, record TEXT NOT NULL)",
    "CREATE INDEX games_by_table ON games (table_id, id)",
    "CREATE INDEX unfinished_games ON games (table_id, unfinished_since) "
    "WHERE unfinished_since IS NOT NULL",
    "CREATE TABLE game_players (code TEXT NOT NULL, place INTEGER NOT NULL, player TEXT NOT NULL, "
    "PRIMARY KEY (code, place)) WITHOUT ROWID",
    "CREATE INDEX players_by_game ON game_players (place)",
    "CREATE TABLE listings (person TEXT NOT NULL, place INTEGER NOT NULL, kind TEXT NOT NULL, "
    "rules TEXT, rival TEXT, result TEXT, PRIMARY KEY (person, place)) WITHOUT ROWID",
    "CREATE INDEX listings_by_game ON listings (place)",
    "CREATE INDEX listings_by_rules ON listings (person, rules, place)",
    "CREATE INDEX results ON listings (person, rules, rival, result) WHERE rival IS NOT NULL",
    "CREATE TABLE imports (digest BLOB PRIMARY KEY, place INTEGER NOT NULL UNIQUE) WITHOUT ROWID",
    "CREATE TABLE notes (person TEXT NOT NULL, place INTEGER NOT NULL, notes TEXT NOT NULL, "
    "UNIQUE (person, place))",
    "CREATE TABLE snapshots (id TEXT NOT NULL UNIQUE, person TEXT NOT NULL, digest BLOB NOT NULL, "
    "study TEXT NOT NULL, UNIQUE (person, digest))",

    "CREATE TABLE tournaments (id TEXT NOT NULL UNIQUE, changed_at INTEGER NOT NULL, "
    "in_play INTEGER NOT NULL, state TEXT NOT NULL)",
    "CREATE INDEX tournaments_by_age ON tournaments (changed_at)",
    "CREATE INDEX tournaments_in_play ON tournaments (id) WHERE in_play",
    "CREATE TABLE entries (person TEXT NOT NULL, tournament TEXT NOT NULL, UNIQUE (person, "
    "tournament))",
    "CREATE INDEX entries_by_tournament ON entries (tournament)",

    // Counting rows would take longer the more there are.
    "CREATE TABLE totals (people INTEGER, studies INTEGER, snapshots INTEGER, tournaments INTEGER)",
    "INSERT INTO totals VALUES (0, 0, 0, 0)",
    "CREATE TRIGGER tournament_added AFTER INSERT ON tournaments BEGIN "
    "UPDATE totals SET tournaments = tournaments + 1; END",
    "CREATE TRIGGER tournament_deleted AFTER DELETE ON tournaments BEGIN "
    "UPDATE totals SET tournaments = tournaments - 1; "
    "DELETE FROM entries WHERE tournament = old.id; END",
    "CREATE TRIGGER person_added AFTER INSERT ON people BEGIN "
    "UPDATE totals SET people = people + 1; END",
    "CREATE TRIGGER study_added AFTER INSERT ON listings WHEN new.kind = 'study' BEGIN "
    "UPDATE totals SET studies = studies + 1; END",
    "CREATE TRIGGER snapshot_added AFTER INSERT ON snapshots BEGIN "
    "UPDATE totals SET snapshots = snapshots + 1; END",
    "CREATE TRIGGER snapshot_deleted AFTER DELETE ON snapshots BEGIN "
    "UPDATE totals SET snapshots = snapshots - 1; END",

    "CREATE TRIGGER person_deleted AFTER DELETE ON people BEGIN "
    "UPDATE totals SET people = people - 1; "
    "DELETE FROM holdings WHERE person = old.id; "
    "DELETE FROM handovers WHERE person = old.id; "
    "DELETE FROM snapshots WHERE person = old.id; "
    "DELETE FROM listings WHERE person IN (old.id, 'host:' || old.id); END",
    "CREATE TRIGGER listing_deleted AFTER DELETE ON listings BEGIN "
    "UPDATE totals SET studies = studies - 1 WHERE old.kind = 'study'; "
    "DELETE FROM notes WHERE person = old.person AND place = old.place; "
    "DELETE FROM games WHERE place = old.place AND "
    "NOT EXISTS (SELECT 1 FROM listings WHERE place = old.place); END",
    "CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN "
    "DELETE FROM imports WHERE place = old.place; "
    "DELETE FROM game_players WHERE place = old.place; END",
    "CREATE TRIGGER table_deleted AFTER DELETE ON tables BEGIN "
    "DELETE FROM memberships WHERE table_id = old.id; "
    "DELETE FROM homes WHERE table_id = old.id; "
    "DELETE FROM scores WHERE table_id = old.id; "
    "DELETE FROM listings WHERE place IN (SELECT place FROM games WHERE table_id = old.id) AND "
    "+person GLOB 'host:*'; "
    "DELETE FROM games WHERE table_id = old.id AND "
    "NOT EXISTS (SELECT 1 FROM listings WHERE place = games.place); END",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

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

void extendSchema(Batch& batch) {
    static const auto setId = "PRAGMA application_id = " + std::to_string(applicationId);
    static const auto setVersion = "PRAGMA user_version = " + std::to_string(schemaVersion);
    for (const char* statement : layout) {
        batch.run(statement);
    }
    batch.run(setId.c_str());
    batch.run(setVersion.c_str());
}

} // namespace gato
