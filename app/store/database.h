#pragma once

#include "record/refusal.h"

#include <QList>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <map>

namespace gato {

/// One SQLite file, whose failures come back as a StoreError.
class Database {
public:
    using Rows = QList<QVariantList>;
    template <typename T>
    using Answer = std::expected<T, StoreError>;

    enum class Access { ReadWrite, ReadOnly };

    explicit Database(const QString& path, Access access = Access::ReadWrite);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    /// It writes nothing yet, so that the file can be checked first.
    Answer<void> open();
    Answer<void> prepareToWrite();
    /// Until it is opened again, every statement fails.
    void close();
    /// Writes all that it holds at this moment to `path`, which must be missing or empty.
    Answer<void> copyInto(const QString& path);

    /// Runs one statement. `sql` must last, and is prepared once.
    Answer<Rows> run(const char* sql, const QVariantList& values = {});
    Answer<void> runAll(std::initializer_list<const char*> statements);
    /// The first value that a statement gives.
    Answer<QVariant> value(const char* sql, const QVariantList& values = {});
    /// Keeps all that `work` writes or, if it fails, nothing.
    Answer<void> inTransaction(const std::function<Answer<void>()>& work);

private:
    Answer<void> begin();

    QSqlDatabase connection_;
    bool wasLocked_ = false;
    std::map<const char*, QSqlQuery> prepared_;
};

/// `answer` without its value.
template <typename T>
Database::Answer<void> done(const Database::Answer<T>& answer) {
    return answer ? Database::Answer<void>{} : std::unexpected(answer.error());
}

} // namespace gato
