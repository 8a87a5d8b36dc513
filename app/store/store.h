#pragma once

#include "record/archive.h"
#include "store/store_options.h"
#include "store/stored_games.h"
#include "store/stored_people.h"
#include "store/stored_tournaments.h"
#include "table/table.h"

#include <QDateTime>

#include <expected>
#include <functional>
#include <memory>

namespace gato {

class Batch;
class Database;
class Ownership;
struct Writing;

/// Tables, people, games and settings in one SQLite file, which one process has to itself. What a
/// call has written when it returns survives the process being killed.
class Store : public Archive {
public:
    using Opened = std::expected<std::unique_ptr<Store>, StoreError>;

    /// Opens the file at `path`, making it and its folder if they are missing, and bringing one of
    /// an earlier version up to date. A file that is damaged, someone else's or from a newer
    /// version is refused, and left as it is.
    static Opened open(const QString& path, const StoreOptions& options = {});
    /// One that lasts only as long as the process.
    static std::unique_ptr<Store> inMemory();
    /// Renames a file that no Store has open, with its log, to end in `suffix` and a number if need
    /// be. Returns where it went.
    static std::expected<QString, StoreError> setAside(const QString& path, const QString& suffix);
    ~Store() override;

    /// Takes in the database that another window kept at `path` under an earlier version, with its
    /// table as `tableId`, and sets the file aside. A kill at any moment loses and doubles nothing.
    Refusable<> takeInWindow(const QString& path, const QString& tableId);
    /// Lets go of its file, and goes on empty.
    void moveToMemory();

    [[nodiscard]] StoredPeople people() { return StoredPeople{*this}; }
    [[nodiscard]] StoredGames games() { return StoredGames{*this}; }
    [[nodiscard]] StoredTournaments tournaments() { return StoredTournaments{*this}; }

    // Tables

    /// TableError::NoSuchTable, or StoreError::Damaged if its document can't be read.
    Refusable<TableState> load(const QString& id);
    /// Stores `first` in place of a table that can't be read, whose document is kept among the
    /// settings. Its games stay, so its state comes back with a later version.
    Refusable<TableState> replaceUnreadable(const QString& id, Step first);
    /// Adds the table or replaces it, and changes the Archive with it: all of it, or nothing.
    Refusable<> save(const QString& id, const Step& step);
    /// Its games stay with those who played them.
    Refusable<> remove(const QString& id);
    /// The ids of the tables that any of `people` hosts, or sits or lately sat at; the latest
    /// first.
    Refusable<QStringList> tablesOf(const QStringList& people);
    /// The oldest first, but for those of tournaments. It reads every row, as the next two do.
    QStringList tableIds();
    /// The ids of the tables at which a computer is to move, or a clock runs.
    QStringList tablesChangingByThemselves();
    /// When a table last changed, if there is one.
    std::optional<QDateTime> lastChange();
    [[nodiscard]] qint64 tableCount() const { return tableCount_; }

    // Age

    /// What tables and people age by, in place of the system's clock.
    void setClock(std::function<QDateTime()> clock) { clock_ = std::move(clock); }

    struct Expiry {
        QDateTime changedBefore; ///< Also of people, by their last visit.
        QDateTime unplayedAndChangedBefore;
    };
    struct Swept {
        QStringList removed;        ///< The ids of the tables.
        std::optional<qint64> next; ///< Where to go on, unless that was the end.
    };
    /// Removes the expired among a few thousand tables and people, beginning at `from` (0 at
    /// first), so that no one call holds up a move. Someone who is at a table stays.
    Refusable<Swept> sweep(const Expiry& expiry, qint64 from);

    // The file

    /// Stores everything anew if its files have been deleted or moved, as each change does first.
    Refusable<> keepFiles();
    /// `tell` is called each time that has been done.
    void onStoredAnew(std::function<void()> tell) { tellStoredAnew_ = std::move(tell); }
    /// Whether a change could be stored now.
    Refusable<> checkWritable();

    /// Null if it was never set.
    QByteArray setting(const QString& name);
    Refusable<> setSetting(const QString& name, const QByteArray& value);

    // The Archive

    [[nodiscard]] Refusable<Device> deviceOf(const QByteArray& key) const override;
    [[nodiscard]] qint64 newPlace(const QDateTime& now) const override;
    [[nodiscard]] Refusable<std::optional<Record>>
    lastUnfinished(const QString& table, qint64 present, const QString& person) const override;
    [[nodiscard]] qint64 revision() const override { return revision_; }
    [[nodiscard]] Refusable<Score> scoreOf(const QString& table,
                                           const QString& rivalryKey) const override;
    [[nodiscard]] Refusable<int> winsAgainst(const QString& person, const Rules& rules, Level level,
                                             int most) const override;
    [[nodiscard]] Refusable<std::vector<PersonalResult>>
    latestResults(const QString& person, const Rules& rules, int games) const override;

private:
    friend class StoredGames;
    friend class StoredPeople;
    friend class StoredTournaments;

    Store(const QString& path, const StoreOptions& options);
    /// Its database must be open, and have been found to be of `version`.
    std::expected<void, StoreError> start(int version);
    [[nodiscard]] QDateTime now() const { return clock_(); }
    [[nodiscard]] Batch reading() const;
    /// Runs `work` in a transaction, in files that will be found again, and tells what it changed.
    Refusable<> change(const std::function<void(Writing&)>& work);

    std::unique_ptr<Ownership> ownership_; ///< None for a store in memory.
    std::unique_ptr<Database> database_;
    StoreOptions options_;
    std::function<QDateTime()> clock_ = [] { return QDateTime::currentDateTimeUtc(); };
    qint64 tableCount_ = 0;
    qint64 revision_ = 0;
    mutable qint64 lastPlace_ = 0;
    bool lastWriteFailed_ = false;
    std::function<void()> tellStoredAnew_;
};

} // namespace gato
