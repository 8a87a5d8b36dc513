#include "store/database.h"

#include <QSqlError>
#include <QSqlRecord>
#include <QUuid>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

constexpr int schemaVersion = 1;
constexpr int applicationId = 0x4761746f; // "Gato"
constexpr const char* createTables =
    "CREATE TABLE tables (id TEXT NOT NULL UNIQUE, changed_at INTEGER NOT NULL, "
    "ever_played INTEGER NOT NULL, awaits_computer INTEGER NOT NULL, state TEXT NOT NULL)";

StoreError storeErrorOf(const QSqlError& error) {
    enum SqliteCode { Busy = 5, Locked = 6, Corrupt = 11, Full = 13, NotADatabase = 26 };
    constexpr int primaryCode = 0xff;
    switch (error.nativeErrorCode().toInt() & primaryCode) {
    case Busy:
    case Locked:
        return StoreError::Locked;
    case Corrupt:
    case NotADatabase:
        return StoreError::Damaged;
    case Full:
        return StoreError::Full;
    default:
        return StoreError::Failed;
    }
}

} // namespace

Database::Database(const QString& path)
    : connection_(QSqlDatabase::addDatabase(u"QSQLITE"_s, QUuid::createUuid().toString())) {
    connection_.setDatabaseName(path);
    // Every table waits while this thread does, so someone else's lock is soon reported.
    connection_.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=100"_s);
}

Database::~Database() {
    prepared_.clear();
    const QString name = std::exchange(connection_, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

Database::Answer<void> Database::open() {
    if (!connection_.open()) {
        return std::unexpected(storeErrorOf(connection_.lastError()));
    }
    const auto isNew = needsSchema();
    if (!isNew) {
        return std::unexpected(isNew.error());
    }
    // NORMAL keeps every commit through a crash of the process, and the file whole through a
    // power cut, without waiting for the disk on each move. The cache grows to 32 MiB as it is
    // needed.
    const auto ready = runAll(
        {"PRAGMA journal_mode = WAL", "PRAGMA synchronous = NORMAL", "PRAGMA cache_size = -32768"});
    if (!ready || !*isNew) {
        return ready;
    }
    static const auto setId = "PRAGMA application_id = " + std::to_string(applicationId);
    static const auto setVersion = "PRAGMA user_version = " + std::to_string(schemaVersion);
    return runAll({"BEGIN IMMEDIATE", createTables,
                   "CREATE TABLE settings (name TEXT PRIMARY KEY, value BLOB)", setId.c_str(),
                   setVersion.c_str(), "COMMIT"});
}

// QLockFile goes by what its files say, and a kill at the wrong moment leaves those in the way.
// SQLite's lock is the system's own, and ends with the process.
Database::Answer<void> Database::holdAsLock() {
    if (!connection_.open()) {
        return std::unexpected(storeErrorOf(connection_.lastError()));
    }
    return runAll({"PRAGMA busy_timeout = 20", "PRAGMA journal_mode = OFF", "BEGIN EXCLUSIVE"});
}

Database::Answer<bool> Database::needsSchema() {
    const auto header = run("SELECT application_id, user_version, (SELECT count(*) FROM "
                            "sqlite_master) FROM pragma_application_id, pragma_user_version");
    if (!header) {
        return std::unexpected(header.error());
    }
    const QVariantList& fields = header->front();
    const int version = fields[1].toInt();
    if (version > schemaVersion) {
        return std::unexpected(StoreError::Newer);
    }
    if (version == 0 && fields[2].toInt() == 0) {
        return true;
    }
    const auto check = value("PRAGMA quick_check(1)");
    if (!check) {
        return std::unexpected(check.error());
    }
    if (fields[0].toInt() != applicationId || version < 1 || check->toString() != u"ok") {
        return std::unexpected(StoreError::Damaged);
    }
    return false;
}

Database::Answer<void> Database::runAll(std::initializer_list<const char*> statements) {
    for (const char* sql : statements) {
        if (const auto done = run(sql); !done) {
            return std::unexpected(done.error());
        }
    }
    return {};
}

Database::Answer<Database::Rows> Database::run(const char* sql, const QVariantList& values) {
    const auto [entry, isNew] = prepared_.try_emplace(sql, connection_);
    QSqlQuery& query = entry->second;
    const auto failure = [&, entry = entry] {
        const StoreError error = storeErrorOf(query.lastError());
        prepared_.erase(entry);
        return std::unexpected(error);
    };
    if (isNew) {
        query.setForwardOnly(true);
        if (!query.prepare(QString::fromLatin1(sql))) {
            return failure();
        }
    }
    for (int index = 0; index < values.size(); ++index) {
        query.bindValue(index, values[index]);
    }
    if (!query.exec()) {
        return failure();
    }
    Rows rows;
    while (query.next()) {
        QVariantList& row = rows.emplace_back(query.record().count());
        for (int column = 0; column < row.size(); ++column) {
            row[column] = query.value(column);
        }
    }
    if (query.lastError().isValid()) {
        return failure();
    }
    query.finish();
    return rows;
}

Database::Answer<QVariant> Database::value(const char* sql) {
    const auto rows = run(sql);
    if (!rows) {
        return std::unexpected(rows.error());
    }
    return rows->value(0).value(0);
}

} // namespace gato
