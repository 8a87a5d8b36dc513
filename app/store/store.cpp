#include "store/store.h"

#include "store/batch.h"
#include "store/database_files.h"
#include "store/import/import.h"
#include "store/ownership.h"
#include "store/schema.h"

#include <QCryptographicHash>
#include <QFile>

namespace gato {

using namespace Qt::StringLiterals;

// A store's file: opening it, and changing it.

namespace {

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

/// The same for the same games, whatever the file is called and however much of it is in its log.
QString markOfImport(Batch& old) {
    QCryptographicHash hash{QCryptographicHash::Sha256};
    hash.addData(old.texts("SELECT changed_at || state FROM tables").join(u' ').toUtf8());
    return u"imported "_s + QString::fromLatin1(hash.result().toHex());
}

} // namespace

Store::Store(const QString& path, const StoreOptions& options)
    : database_(std::make_unique<Database>(path)), options_(options) {}

Store::~Store() = default;

Store::Opened Store::open(const QString& path, const StoreOptions& options) {
    std::unique_ptr<Store> store{new Store{path, options}};
    store->ownership_ = std::make_unique<Ownership>(path);
    const auto taken = store->ownership_->take();
    const auto version = taken ? checkThenOpen(*store->database_, path, options.check)
                               : std::unexpected(taken.error());
    const auto started = version ? store->start(*version) : done(version);
    return started ? Opened{std::move(store)} : std::unexpected(started.error());
}

std::unique_ptr<Store> Store::inMemory() {
    std::unique_ptr<Store> store{new Store{{}, {}}};
    store->moveToMemory();
    return store;
}

// That fails only where Qt has no SQLite, and then every later call says so.
void Store::moveToMemory() {
    database_ = std::make_unique<Database>(u":memory:"_s);
    ownership_.reset();
    ++revision_;
    if (database_->open()) {
        std::ignore = start(0);
    }
}

std::expected<void, StoreError> Store::start(int version) {
    auto ready = database_->prepareToWrite();
    if (ownership_) {
        ownership_->rememberFiles();
    }
    if (ready && version < schemaVersion) {
        ready = database_->inTransaction([&] {
            // Without a time, everyone counts as having visited at the first sweep.
            const std::optional<StoreLimits> noLimits;
            Writing writing{reading(), noLimits, {}};
            extendSchema(writing);
            upgradeInPlace(writing, version);
            return writing.outcome();
        });
    }
    Batch batch = reading();
    batch.include(ready);
    tableCount_ = batch.value("SELECT count(*) FROM tables").toLongLong();
    lastPlace_ = std::max(lastPlace_, batch.value("SELECT max(place) FROM games").toLongLong());
    return batch.outcome();
}

Refusable<> Store::takeInWindow(const QString& path, const QString& tableId) {
    {
        Ownership hold{path};
        Database database{path};
        const auto taken = hold.take();
        const auto version = taken ? checkThenOpen(database, path, StoreOptions::Check::Whole)
                                   : std::unexpected(taken.error());
        if (!version || *version == schemaVersion) {
            return std::unexpected(version ? StoreError::Foreign : version.error());
        }
        Batch old{database};
        const QString mark = *version == 0 ? QString{} : markOfImport(old);
        const auto imported = change([&](Writing& writing) {
            if (*version > 0 &&
                !writing.run("INSERT OR IGNORE INTO settings VALUES (?, 1) RETURNING 1", {mark})
                     .isEmpty()) {
                importWindow(writing, old, *version, tableId);
            }
        });
        if (const auto counted = imported ? refusalIn(start(schemaVersion)) : imported; !counted) {
            return counted;
        }
    }
    return refusalIn(setAside(path, u".imported"_s));
}

std::expected<QString, StoreError> Store::setAside(const QString& path, const QString& suffix) {
    QString aside = path + suffix;
    for (int number = 2; QFile::exists(aside) || QFile::exists(aside + logSuffix); ++number) {
        aside = path + suffix + u'-' + QString::number(number);
    }
    // The log goes too: it holds the latest moves, and would corrupt a new file of the old name.
    for (const QString& part : {QString{logSuffix}, QString{logIndexSuffix}, QString{}}) {
        if (QFile::exists(path + part) && !QFile::rename(path + part, aside + part)) {
            return std::unexpected(StoreError::Failed);
        }
    }
    return aside;
}

Refusable<> Store::keepFiles() {
    const auto storedAnew = ownership_ ? ownership_->keep(*database_) : false;
    if (storedAnew == true && tellStoredAnew_) {
        tellStoredAnew_();
    }
    return refusalIn(storedAnew);
}

Batch Store::reading() const {
    return Batch{*database_};
}

Refusable<> Store::change(const std::function<void(Writing&)>& work) {
    if (const auto kept = keepFiles(); !kept) {
        return kept;
    }
    Writing writing{reading(), options_.limits, now()};
    const auto changed = database_->inTransaction([&] {
        work(writing);
        return writing.outcome();
    });
    lastWriteFailed_ = !changed && changed.error() != StoreError::Locked;
    if (!changed) {
        return refusalIn(changed);
    }
    revision_ += writing.removesRecords || !writing.peopleChanged.empty() ? 1 : 0;
    for (const Person& person : writing.peopleChanged) {
        emit personChanged(person);
    }
    for (const QByteArray& key : writing.devicesChanged) {
        emit deviceChanged(key);
    }
    if (!writing.listsChanged.isEmpty()) {
        writing.listsChanged.removeDuplicates();
        emit gamesChanged(writing.listsChanged);
    }
    return {};
}

// A lock shows in an empty transaction. A full disk shows only in writing as much as a move may.
Refusable<> Store::checkWritable() {
    if (!lastWriteFailed_) {
        return change([](Writing&) {});
    }
    const auto written = change([](Writing& writing) {
        writing.run("REPLACE INTO settings VALUES ('probe', randomblob(65536))");
    });
    return written ? change([](Writing& writing) {
        writing.run("DELETE FROM settings WHERE name = 'probe'");
    })
                   : written;
}

QByteArray Store::setting(const QString& name) {
    return reading().value("SELECT value FROM settings WHERE name = ?", {name}).toByteArray();
}

Refusable<> Store::setSetting(const QString& name, const QByteArray& value) {
    return change([&](Writing& writing) {
        writing.run("REPLACE INTO settings VALUES (?, ?)", {name, value});
    });
}

} // namespace gato
