#pragma once

#include "model/table_state.h"

#include <QDateTime>

#include <memory>

namespace gato {

class Database;

/// Tables and settings in one SQLite file, which one process has to itself. What a call has
/// written when it returns survives the process being killed.
class Store {
public:
    /// Opens the file at `path`, making it and its folder if they are missing. A file that is
    /// damaged, someone else's or from a newer version is refused, and left as it is.
    static std::expected<std::unique_ptr<Store>, StoreError> open(const QString& path);
    /// Renames a damaged file that no Store has open, so that a new one can take its place.
    /// Returns where it went.
    static std::expected<QString, StoreError> setAside(const QString& path);

    ~Store();

    /// TableError::NoSuchTable, or StoreError::Damaged if its record can't be read.
    Refusable<TableState> load(const QString& id);
    /// Adds the table, or replaces it.
    Refusable<> save(const QString& id, const TableState& state,
                     const QDateTime& now = QDateTime::currentDateTimeUtc());
    Refusable<> remove(const QString& id);
    [[nodiscard]] qint64 tableCount() const { return tableCount_; }
    /// The ids of the tables at which a computer is to move. It reads every row.
    QStringList tablesAwaitingComputer();

    /// The tables that a sweep removes.
    struct Expiry {
        QDateTime changedBefore;
        QDateTime unplayedAndChangedBefore;
    };
    struct Swept {
        QStringList removed;
        std::optional<qint64> next; ///< Where to go on, unless that was the end.
    };
    /// Removes the expired among a few thousand tables, beginning at `from` (0 at first), so that
    /// no one call holds up a move.
    Refusable<Swept> sweep(const Expiry& expiry, qint64 from);

    /// Null if it was never set.
    QByteArray setting(const QString& name);
    Refusable<> setSetting(const QString& name, const QByteArray& value);

private:
    explicit Store(const QString& path);

    std::unique_ptr<Database> lock_;
    std::unique_ptr<Database> database_;
    qint64 tableCount_ = 0;
};

} // namespace gato
