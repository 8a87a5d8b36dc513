#include "store/store.h"

#include "store/database.h"
#include "store/table_record.h"

#include <QDir>
#include <QFileInfo>
#include <QStorageInfo>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

template <typename T>
Refusable<> refusalIn(const Database::Answer<T>& answer) {
    return answer ? Refusable<>{} : std::unexpected(answer.error());
}

QStringList idsOf(const Database::Rows& rows) {
    QStringList ids;
    for (const QVariantList& row : rows) {
        ids.append(row.front().toString());
    }
    return ids;
}

} // namespace

Store::Store(const QString& path)
    : lock_(std::make_unique<Database>(path + u".lock"_s)),
      database_(std::make_unique<Database>(path)) {}

Store::~Store() = default;

std::expected<std::unique_ptr<Store>, StoreError> Store::open(const QString& path) {
    const QString folder = QFileInfo{path}.absolutePath();
    std::unique_ptr<Store> store{new Store{path}};
    QDir{}.mkpath(folder);
    if (const auto held = store->lock_->holdAsLock(); !held) {
        if (held.error() == StoreError::Locked) {
            return std::unexpected(StoreError::InUse);
        }
        const bool full = QStorageInfo{folder}.bytesAvailable() == 0;
        return std::unexpected(full ? StoreError::Full : StoreError::Failed);
    }
    if (const auto opened = store->database_->open(); !opened) {
        return std::unexpected(opened.error());
    }
    const auto count = store->database_->value("SELECT count(*) FROM tables");
    if (!count) {
        return std::unexpected(count.error());
    }
    store->tableCount_ = count->toLongLong();
    return store;
}

std::expected<QString, StoreError> Store::setAside(const QString& path) {
    QString aside = path + u".damaged"_s;
    for (int number = 2; QFile::exists(aside); ++number) {
        aside = path + u".damaged-"_s + QString::number(number);
    }
    // The log goes too: it holds the latest moves, and would corrupt a new file of the old name.
    for (const QString& suffix : {u"-wal"_s, u"-shm"_s, QString{}}) {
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
    auto state = decodeTable(rows->front().front().toByteArray());
    if (!state) {
        return std::unexpected(StoreError::Damaged);
    }
    return std::move(*state);
}

Refusable<> Store::save(const QString& id, const TableState& state, const QDateTime& now) {
    const QVariantList row{now.toSecsSinceEpoch(), state.everPlayed, state.isComputersTurn(),
                           QString::fromUtf8(encodeTable(state)), id};
    const auto updated = database_->run("UPDATE tables SET changed_at = ?, ever_played = ?, "
                                        "awaits_computer = ?, state = ? WHERE id = ? RETURNING 1",
                                        row);
    if (!updated || !updated->isEmpty()) {
        return refusalIn(updated);
    }
    const auto inserted = database_->run("INSERT INTO tables (changed_at, ever_played, "
                                         "awaits_computer, state, id) VALUES (?, ?, ?, ?, ?)",
                                         row);
    tableCount_ += inserted ? 1 : 0;
    return refusalIn(inserted);
}

Refusable<> Store::remove(const QString& id) {
    const auto removed = database_->run("DELETE FROM tables WHERE id = ? RETURNING 1", {id});
    tableCount_ -= removed ? removed->size() : 0;
    return refusalIn(removed);
}

QStringList Store::tablesAwaitingComputer() {
    return idsOf(
        database_->run("SELECT id FROM tables WHERE awaits_computer").value_or(Database::Rows{}));
}

// It walks the rows, because an index on the time would make every move dearer.
Refusable<Store::Swept> Store::sweep(const Expiry& expiry, qint64 from) {
    constexpr qint64 batch = 2000;
    const auto removed =
        database_->run("DELETE FROM tables WHERE rowid >= ? AND rowid < ? AND (changed_at < ? OR "
                       "(NOT ever_played AND changed_at < ?)) RETURNING id",
                       {from, from + batch, expiry.changedBefore.toSecsSinceEpoch(),
                        expiry.unplayedAndChangedBefore.toSecsSinceEpoch()});
    if (!removed) {
        return std::unexpected(removed.error());
    }
    tableCount_ -= removed->size();
    Swept swept{.removed = idsOf(*removed)};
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
    return refusalIn(database_->run("REPLACE INTO settings VALUES (?, ?)", {name, value}));
}

} // namespace gato
