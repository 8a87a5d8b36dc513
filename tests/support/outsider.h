#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

namespace gato::test {

/// Another program with a store's file open. There can be one at a time.
class Outsider {
public:
    explicit Outsider(const QString& path) {
        QSqlDatabase::addDatabase("QSQLITE", connection).setDatabaseName(path);
    }
    Outsider(const Outsider&) = delete;
    Outsider& operator=(const Outsider&) = delete;
    ~Outsider() { QSqlDatabase::removeDatabase(connection); }

    [[nodiscard]] bool run(const QString& sql) const {
        return QSqlQuery{QSqlDatabase::database(connection)}.exec(sql);
    }

    /// The first value that `sql` gives.
    [[nodiscard]] QVariant value(const QString& sql) const {
        QSqlQuery query{sql, QSqlDatabase::database(connection)};
        return query.next() ? query.value(0) : QVariant{};
    }

private:
    static constexpr const char* connection = "outsider";
};

} // namespace gato::test
