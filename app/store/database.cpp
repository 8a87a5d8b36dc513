#include "store/database.h"

#include <QSqlError>
#include <QSqlRecord>
#include <QUuid>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

constexpr int lockWaitMs = 100;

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

Database::Database(const QString& path, Access access)
    : connection_(QSqlDatabase::addDatabase(u"QSQLITE"_s, QUuid::createUuid().toString())) {
    connection_.setDatabaseName(path);
    const QString waiting = u"QSQLITE_BUSY_TIMEOUT=%1"_s.arg(lockWaitMs);
    connection_.setConnectOptions(access == Access::ReadOnly ? waiting + u";QSQLITE_OPEN_READONLY"_s
                                                             : waiting);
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
    return {};
}

// NORMAL keeps every commit through a crash of the process, and the file whole through a power
// cut, without waiting for the disk on each move; macOS needs a full sync at checkpoints for that.
// The cache grows to 32 MiB as it is needed. The log is made at the first read.
Database::Answer<void> Database::prepareToWrite() {
    return runAll({"PRAGMA journal_mode = WAL", "PRAGMA synchronous = NORMAL",
                   "PRAGMA checkpoint_fullfsync = ON", "PRAGMA cache_size = -32768",
                   "SELECT count(*) FROM sqlite_master"});
}

void Database::close() {
    prepared_.clear();
    connection_.close();
    wasLocked_ = false;
}

// Unlike SQLite's backup, this doesn't start again whenever someone else writes.
Database::Answer<void> Database::copyInto(const QString& path) {
    return done(run("VACUUM INTO ?", {path}));
}

// Every table waits while this thread does. So it waits for someone else's lock once, and then not
// again until it has seen that lock go.
Database::Answer<void> Database::begin() {
    const auto begun = done(run("BEGIN IMMEDIATE"));
    const bool isLocked = begun == std::unexpected(StoreError::Locked);
    if (std::exchange(wasLocked_, isLocked) != isLocked) {
        QSqlQuery{connection_}.exec(u"PRAGMA busy_timeout = %1"_s.arg(isLocked ? 0 : lockWaitMs));
    }
    return begun;
}

Database::Answer<void> Database::inTransaction(const std::function<Answer<void>()>& work) {
    if (const auto begun = begin(); !begun) {
        return begun;
    }
    auto worked = work();
    if (worked) {
        worked = done(run("COMMIT"));
    }
    if (!worked) {
        std::ignore = run("ROLLBACK"); // After some failures, SQLite has done so already.
    }
    return worked;
}

Database::Answer<void> Database::runAll(std::initializer_list<const char*> statements) {
    for (const char* sql : statements) {
        if (const auto rows = run(sql); !rows) {
            return done(rows);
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
        QVariantList& row =
            rows.emplace_back(rows.isEmpty() ? query.record().count() : rows.front().size());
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

Database::Answer<QVariant> Database::value(const char* sql, const QVariantList& values) {
    const auto rows = run(sql, values);
    if (!rows) {
        return std::unexpected(rows.error());
    }
    return rows->value(0).value(0);
}

} // namespace gato
