#pragma once

#include "store/database.h"

#include <optional>

// What can be told of a database from its files, without letting SQLite at them.
namespace gato {

/// SQLite's log, which holds the latest changes, and the log's index.
inline constexpr QLatin1StringView logSuffix{"-wal"};
inline constexpr QLatin1StringView logIndexSuffix{"-shm"};

[[nodiscard]] bool hasLog(const QString& path);

/// Refuses a file too short to be a database. SQLite would take it for a new one, and throw its log
/// away.
Database::Answer<void> checkNotCutShort(const QString& path);

/// Refuses a log that is not this file's, which SQLite would throw away or mix into it. It opens
/// the file, and so would end any locks that this process had on it.
Database::Answer<void> checkLogBelongs(const QString& path);

/// Which file a name leads to. No other file can pass for it while it is open.
struct FileIdentity {
    quint64 device = 0;
    quint64 number = 0;

    friend bool operator==(const FileIdentity&, const FileIdentity&) = default;
};
[[nodiscard]] std::optional<FileIdentity> identityOf(const QString& path);

} // namespace gato
