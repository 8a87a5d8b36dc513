#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>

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

private:
    static constexpr const char* connection = "outsider";
};

} // namespace gato::test
