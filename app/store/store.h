#pragma once

#include "store/members.h"
#include "store/store_options.h"
#include "store/stored_history.h"
#include "table/commands.h"

#include <QDateTime>
#include <QVariant>

#include <functional>
#include <memory>

namespace gato {

class Database;
class Ownership;

/// Tables, their Histories and settings in one SQLite file, which one process has to itself. What a
/// call has written when it returns survives the process being killed.
class Store {
public:
    using Opened = std::expected<std::unique_ptr<Store>, StoreError>;

    /// Opens the file at `path`, making it and its folder if they are missing, and bringing one of
    /// an earlier version up to date. A file that is damaged, someone else's or from a newer
    /// version is refused, and left as it is.
    static Opened open(const QString& path, const StoreOptions& options = {});
    /// For looking at a file that may be another process's. Nothing is ever written to it.
    static Opened openToRead(const QString& path);
    /// One that lasts only as long as the process.
    static Opened inMemory();
    /// Renames a damaged file that no Store has open, so that a new one can take its place.
    /// Returns where it went.
    static std::expected<QString, StoreError> setAside(const QString& path);

    ~Store();

    /// TableError::NoSuchTable, or StoreError::Damaged if its document can't be read.
    Refusable<TableState> load(const QString& id);
    /// Stores `state` in place of a table that can't be read, whose document is kept among the
    /// settings. The table keeps its History, so `state` comes back with a later version.
    Refusable<TableState> replaceUnreadable(const QString& id, TableState state);
    /// The tables that `key` owns, or is remembered at as a guest.
    Refusable<std::vector<Membership>> membershipsOf(const QByteArray& key) {
        return membershipsIn(*database_, key);
    }
    /// The store must outlive it.
    [[nodiscard]] StoredHistory historyOf(const QString& id) const;
    /// Adds the table or replaces it, and changes its History with it: all of it, or nothing.
    Refusable<> save(const QString& id, const Step& step,
                     const QDateTime& now = QDateTime::currentDateTimeUtc());
    /// Its History goes with it.
    Refusable<> remove(const QString& id);
    [[nodiscard]] qint64 tableCount() const { return tableCount_; }
    /// The ids of the tables at which a computer is to move. It reads every row.
    QStringList tablesChangingByThemselves();

    /// When a table last changed, if there is one. It reads every row.
    std::optional<QDateTime> lastChange();

    /// Stores everything anew if its files have been deleted or moved, as each change does first.
    Refusable<> keepFiles();
    /// `tell` is called each time that has been done.
    void onStoredAnew(std::function<void()> tell) { tellStoredAnew_ = std::move(tell); }
    /// Whether a change could be stored now.
    Refusable<> checkWritable();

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
    using Done = std::expected<void, StoreError>;

    Store(std::unique_ptr<Database> database, const StoreOptions& options);

    /// Its database must be open, and have been found to be of `version`.
    static Opened started(std::unique_ptr<Store> store, int version);
    /// Runs `work` in a transaction, in files that will be found again.
    Refusable<> change(const std::function<Done()>& work);
    /// `sql` deletes tables, and returns their ids.
    Refusable<QStringList> removeTables(const char* sql, const QVariantList& values);
    /// Stores here, anew, each table of `old`, which is of version 1 and may be this very database.
    Done takeTablesOfVersion1(Database& old);
    /// Inside a transaction. It says whether the table is a new one.
    std::expected<bool, StoreError> write(const QString& id, const Step& step,
                                          const QDateTime& now);

    std::unique_ptr<Ownership> ownership_; ///< None for a store in memory or one that is only read.
    std::unique_ptr<Database> database_;
    StoreOptions options_;
    qint64 tableCount_ = 0;
    bool lastWriteFailed_ = false;
    std::function<void()> tellStoredAnew_;
};

} // namespace gato
