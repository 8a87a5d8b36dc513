#include "store/store.h"

#include "store/database.h"
#include "store/history_writer.h"
#include "store/ownership.h"
#include "store/record_document.h"
#include "store/schema.h"
#include "store/table_document.h"
#include "store/version_1.h"
#include "store/version_2.h"

#include <QFile>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

QStringList idsOf(const Database::Rows& rows) {
    QStringList ids;
    for (const QVariantList& row : rows) {
        ids.append(row.front().toString());
    }
    return ids;
}

Database::Answer<int> openAndCheck(Database& database, StoreOptions::Check check) {
    const auto opened = database.open();
    return opened ? checkedVersion(database, check) : std::unexpected(opened.error());
}

// As it closes, a connection that can write moves the log into the file, however damaged that is.
Database::Answer<int> checkThenOpen(Database& database, const QString& path,
                                    StoreOptions::Check check) {
    if (!hasLog(path)) {
        return openAndCheck(database, check);
    }
    Database reader{path, Database::Access::ReadOnly};
    const auto version = openAndCheck(reader, check);
    const auto opened = version ? database.open() : done(version);
    return opened ? version : std::unexpected(opened.error());
}

} // namespace

Store::Store(std::unique_ptr<Database> database, const StoreOptions& options)
    : database_(std::move(database)), options_(options) {}

Store::~Store() = default;

Store::Opened Store::open(const QString& path, const StoreOptions& options) {
    std::unique_ptr<Store> store{new Store{std::make_unique<Database>(path), options}};
    store->ownership_ = std::make_unique<Ownership>(path);
    const auto taken = store->ownership_->take();
    const auto version = taken ? checkThenOpen(*store->database_, path, options.check)
                               : std::unexpected(taken.error());
    return version ? started(std::move(store), *version) : std::unexpected(version.error());
}

Store::Opened Store::inMemory() {
    std::unique_ptr<Store> store{new Store{std::make_unique<Database>(u":memory:"_s), {}}};
    const auto opened = store->database_->open();
    return opened ? started(std::move(store), 0) : std::unexpected(opened.error());
}

Store::Opened Store::openToRead(const QString& path) {
    auto file = std::make_unique<Database>(path, Database::Access::ReadOnly);
    const auto whole = checkNotCutShort(path);
    const auto version = whole ? openAndCheck(*file, StoreOptions::Check::WithoutHistory)
                               : std::unexpected(whole.error());
    if (!version) {
        return std::unexpected(version.error());
    }
    if (*version >= 2) {
        return std::unique_ptr<Store>{new Store{std::move(file), {}}};
    }
    // Bringing it up to date is for its owner to do, so that is done to a copy.
    auto copy = inMemory();
    if (copy && *version == 1) {
        if (const auto taken = (*copy)->takeTablesOfVersion1(*file); !taken) {
            return std::unexpected(taken.error());
        }
    }
    return copy;
}

Store::Opened Store::started(std::unique_ptr<Store> store, int version) {
    Database& database = *store->database_;
    auto ready = database.prepareToWrite();
    if (store->ownership_) {
        store->ownership_->rememberFiles();
    }
    if (ready && version < schemaVersion) {
        ready = database.inTransaction([&] {
            const auto extended = extendSchema(database, version);
            if (!extended) {
                return extended;
            }
            return version == 2 ? takeGamesPutOff(database) : store->takeTablesOfVersion1(database);
        });
    }
    const auto count =
        ready ? database.value("SELECT count(*) FROM tables") : std::unexpected(ready.error());
    if (!count) {
        return std::unexpected(count.error());
    }
    store->tableCount_ = count->toLongLong();
    return store;
}

// A damaged document stays as it is, and reads as damaged, as it did before.
Store::Done Store::takeTablesOfVersion1(Database& old) {
    for (QVariant last = 0;;) {
        const auto rows = old.run("SELECT rowid, id, changed_at, state FROM tables WHERE rowid > ? "
                                  "ORDER BY rowid LIMIT 1000",
                                  {last});
        if (!rows || rows->isEmpty()) {
            return done(rows);
        }
        for (const QVariantList& row : *rows) {
            const QString id = row[1].toString();
            const auto changedAt = QDateTime::fromSecsSinceEpoch(row[2].toLongLong()).toUTC();
            const auto table = decodeVersion1(documentIn(row[3].toByteArray()), changedAt);
            auto stored = table ? done(write(id, table->step, changedAt)) : Done{};
            if (stored && table && table->shelved) {
                stored = HistoryWriter{*database_, id}.keep(*table->shelved,
                                                            encodeRecord(*table->shelved));
            }
            if (!stored) {
                return stored;
            }
        }
        last = rows->back().front();
    }
}

std::expected<QString, StoreError> Store::setAside(const QString& path) {
    QString aside = path + u".damaged"_s;
    for (int number = 2; QFile::exists(aside) || QFile::exists(aside + logSuffix); ++number) {
        aside = path + u".damaged-"_s + QString::number(number);
    }
    // The log goes too: it holds the latest moves, and would corrupt a new file of the old name.
    for (const QString& suffix : {QString{logSuffix}, QString{logIndexSuffix}, QString{}}) {
        if (QFile::exists(path + suffix) && !QFile::rename(path + suffix, aside + suffix)) {
            return std::unexpected(StoreError::Failed);
        }
    }
    return aside;
}

Refusable<TableState> Store::load(const QString& id) {
    const auto rows = database_->run("SELECT state FROM tables WHERE id = ?", {id});
    if (!rows) {
        return std::unexpected(rows.error());
    }
    if (rows->isEmpty()) {
        return std::unexpected(TableError::NoSuchTable);
    }
    auto state = decodeTable(documentIn(rows->front().front().toByteArray()));
    if (!state) {
        return std::unexpected(StoreError::Damaged);
    }
    return std::move(*state);
}

Refusable<TableState> Store::replaceUnreadable(const QString& id, TableState state) {
    // The lost version can't be known, but no table changes a thousand times a second.
    const QDateTime now = QDateTime::currentDateTimeUtc();
    state.version = state.positionVersion = now.toMSecsSinceEpoch();
    state.record.id = state.record.takenUpAt = state.version;
    const auto replaced = change([&] {
        const auto kept =
            database_->run("INSERT INTO settings SELECT ?, state FROM tables WHERE id = ?",
                           {u"unreadable %1 %2"_s.arg(id).arg(state.version), id});
        return kept ? done(write(id, Step{state}, now)) : done(kept);
    });
    return replaced ? Refusable<TableState>{state} : std::unexpected(replaced.error());
}

StoredHistory Store::historyOf(const QString& id) const {
    return {*database_, id};
}

Refusable<> Store::keepFiles() {
    const auto storedAnew = ownership_ ? ownership_->keep(*database_) : false;
    if (storedAnew == true && tellStoredAnew_) {
        tellStoredAnew_();
    }
    return refusalIn(storedAnew);
}

Refusable<> Store::change(const std::function<Done()>& work) {
    if (const auto kept = keepFiles(); !kept) {
        return kept;
    }
    const Done changed = database_->inTransaction(work);
    lastWriteFailed_ = !changed && changed.error() != StoreError::Locked;
    return refusalIn(changed);
}

// A lock shows in an empty transaction. A full disk shows only in writing as much as a move may.
Refusable<> Store::checkWritable() {
    if (!lastWriteFailed_) {
        return change([] { return Done{}; });
    }
    const auto written = change([this] {
        return database_->runAll({"REPLACE INTO settings VALUES ('probe', randomblob(65536))"});
    });
    return written ? change([this] {
        return database_->runAll({"DELETE FROM settings WHERE name = 'probe'"});
    })
                   : written;
}

Refusable<> Store::save(const QString& id, const Step& step, const QDateTime& now) {
    Database::Answer<bool> isNew;
    const auto saved = change([&] {
        isNew = write(id, step, now);
        return done(isNew);
    });
    tableCount_ += saved && *isNew ? 1 : 0;
    return saved;
}

Database::Answer<bool> Store::write(const QString& id, const Step& step, const QDateTime& now) {
    const TableState& state = step.state;
    const QJsonObject record = encodeRecord(state.record);
    const HistoryWriter history{*database_, id, options_.historyCap};
    auto written = step.deletion ? history.remove(*step.deletion) : Done{};
    if (written && step.recordChanged && state.record.kept) {
        written = history.keep(state.record, record);
    }
    if (written && step.putAside) {
        written = history.keep(*step.putAside, encodeRecord(*step.putAside));
    }
    if (written && step.annotated) {
        written = history.rewrite(*step.annotated);
    }
    for (const auto& [rivalry, score] : step.scores) {
        written = written ? history.keepScore(rivalry, score) : written;
    }
    written = written ? indexMembers(*database_, id, state) : written;
    if (!written) {
        return std::unexpected(written.error());
    }

    // An invitation may be answered days later, so its table is kept as long as a played one.
    const bool isInUse = state.everPlayed || state.expectsGuests();
    const QVariantList row{now.toSecsSinceEpoch(), isInUse, state.changesByItself(),
                           textOf(encodeTable(state, record)), id};
    auto rows = database_->run("UPDATE tables SET changed_at = ?, ever_played = ?, "
                               "awaits_computer = ?, state = ? WHERE id = ? RETURNING 1",
                               row);
    const bool isNew = rows && rows->isEmpty();
    if (isNew) {
        rows = database_->run("INSERT INTO tables (changed_at, ever_played, awaits_computer, "
                              "state, id) VALUES (?, ?, ?, ?, ?)",
                              row);
    }
    return rows ? Database::Answer<bool>{isNew} : std::unexpected(rows.error());
}

Refusable<> Store::remove(const QString& id) {
    return refusalIn(removeTables("DELETE FROM tables WHERE id = ? RETURNING id", {id}));
}

Refusable<QStringList> Store::removeTables(const char* sql, const QVariantList& values) {
    Database::Answer<Database::Rows> rows;
    const auto removed = change([&] {
        rows = database_->run(sql, values);
        return done(rows);
    });
    if (!removed) {
        return std::unexpected(removed.error());
    }
    tableCount_ -= rows->size();
    return idsOf(*rows);
}

std::optional<QDateTime> Store::lastChange() {
    const auto last = database_->value("SELECT max(changed_at) FROM tables");
    if (!last || last->isNull()) {
        return std::nullopt;
    }
    return QDateTime::fromSecsSinceEpoch(last->toLongLong()).toUTC();
}

QStringList Store::tablesChangingByThemselves() {
    return idsOf(
        database_->run("SELECT id FROM tables WHERE awaits_computer").value_or(Database::Rows{}));
}

// It walks the rows, because an index on the time would make every move dearer.
Refusable<Store::Swept> Store::sweep(const Expiry& expiry, qint64 from) {
    constexpr qint64 batch = 2000;
    const auto removed =
        removeTables("DELETE FROM tables WHERE rowid >= ? AND rowid < ? AND (changed_at < ? OR "
                     "(NOT ever_played AND changed_at < ?)) RETURNING id",
                     {from, from + batch, expiry.changedBefore.toSecsSinceEpoch(),
                      expiry.unplayedAndChangedBefore.toSecsSinceEpoch()});
    if (!removed) {
        return std::unexpected(removed.error());
    }
    Swept swept{.removed = *removed};
    const auto next = database_->run(
        "SELECT rowid FROM tables WHERE rowid >= ? ORDER BY rowid LIMIT 1", {from + batch});
    if (next && !next->isEmpty()) {
        swept.next = next->front().front().toLongLong();
    }
    return swept;
}

QByteArray Store::setting(const QString& name) {
    const auto rows = database_->run("SELECT value FROM settings WHERE name = ?", {name});
    return rows ? rows->value(0).value(0).toByteArray() : QByteArray{};
}

Refusable<> Store::setSetting(const QString& name, const QByteArray& value) {
    return change(
        [&] { return done(database_->run("REPLACE INTO settings VALUES (?, ?)", {name, value})); });
}

} // namespace gato
