#pragma once

#include "model/refusal.h"

#include <QList>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <map>

namespace gato {

/// One SQLite file with Gato's schema, whose failures come back as a StoreError.
class Database {
public:
    using Rows = QList<QVariantList>;
    template <typename T>
    using Answer = std::expected<T, StoreError>;

    explicit Database(const QString& path);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    /// Checks the file before anything is written to it, and gives a new one the schema.
    Answer<void> open();
    /// In place of open(): keeps the file empty, and everyone else out until this is destroyed.
    Answer<void> holdAsLock();

    /// Runs one statement as a transaction of its own. `sql` must last, and is prepared once.
    Answer<Rows> run(const char* sql, const QVariantList& values = {});
    /// The first value that a statement gives.
    Answer<QVariant> value(const char* sql);

private:
    Answer<bool> needsSchema();
    Answer<void> runAll(std::initializer_list<const char*> statements);

    QSqlDatabase connection_;
    std::map<const char*, QSqlQuery> prepared_;
};

} // namespace gato
