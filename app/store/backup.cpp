#include "store/backup.h"

#include "store/database_files.h"
#include "store/ownership.h"
#include "store/schema.h"
#include "store/store.h"

#include <QFileInfo>
#include <QTemporaryFile>

#ifndef Q_OS_WIN
#include <unistd.h>
#endif

namespace gato {
namespace {

/// The version of its schema, as from checkedVersion().
Database::Answer<int> openChecked(Database& database, const QString& path) {
    if (!QFileInfo{path}.isFile()) {
        return std::unexpected(StoreError::Missing);
    }
    auto opened = checkNotCutShort(path);
    if (opened) {
        opened = checkLogBelongs(path);
    }
    if (opened) {
        opened = database.open();
    }
    return opened ? checkedVersion(database, StoreOptions::Check::Whole)
                  : std::unexpected(opened.error());
}

Database::Answer<void> fill(QTemporaryFile& draft, Database& database) {
    return draft.open() ? database.copyInto(draft.fileName()) : std::unexpected(StoreError::Failed);
}

Database::Answer<void> keepAs(QTemporaryFile& draft, const QString& path) {
    if (!draft.rename(path)) {
        return std::unexpected(StoreError::Failed);
    }
    draft.setAutoRemove(false);
    return {};
}

// Root restores for a service that runs as someone else, and could not open a file of root's.
// Nobody else may give a file away, or needs to.
Database::Answer<void> giveToOwnerOfFolder([[maybe_unused]] const QString& path) {
#ifndef Q_OS_WIN
    const QFileInfo folder{QFileInfo{path}.absolutePath()};
    if (::geteuid() == 0 &&
        ::lchown(QFile::encodeName(path).constData(), folder.ownerId(), folder.groupId()) != 0) {
        return std::unexpected(StoreError::Failed);
    }
#endif
    return {};
}

Database::Answer<QString> replace(const QString& path, Database& source) {
    Ownership hold{path};
    QTemporaryFile draft{path};
    auto ready = hold.lock();
    if (ready) {
        ready = giveToOwnerOfFolder(hold.lockPath());
    }
    if (ready) {
        ready = fill(draft, source);
    }
    if (ready) {
        ready = giveToOwnerOfFolder(draft.fileName());
    }
    if (!ready) {
        return std::unexpected(ready.error());
    }
    source.close();
    const bool isOccupied = QFile::exists(path) || QFile::exists(path + logSuffix);
    const auto aside = isOccupied ? Store::setAside(path, QStringLiteral(".replaced")) : QString{};
    const auto placed = aside ? keepAs(draft, path) : done(aside);
    return placed ? aside : std::unexpected(placed.error());
}

} // namespace

std::expected<void, BackupFailure> backUp(const QString& path, const QString& copy) {
    Database database{path, Database::Access::ReadOnly};
    if (const auto version = openChecked(database, path); !version) {
        return std::unexpected(BackupFailure{path, version.error()});
    }
    QTemporaryFile draft{copy};
    const auto filled = fill(draft, database);
    if (const auto written = filled ? keepAs(draft, copy) : filled; !written) {
        return std::unexpected(BackupFailure{copy, written.error()});
    }
    return {};
}

std::expected<QString, BackupFailure> restore(const QString& path, const QString& copy) {
    Database source{copy, Database::Access::ReadOnly};
    if (const auto version = openChecked(source, copy); version.value_or(0) == 0) {
        return std::unexpected(
            BackupFailure{copy, version ? StoreError::Missing : version.error()});
    }
    const auto aside = replace(path, source);
    if (!aside) {
        return std::unexpected(BackupFailure{path, aside.error()});
    }
    return *aside;
}

} // namespace gato
