#include "store/backup.h"

#include "store/database_files.h"
#include "store/schema.h"

#include <QTemporaryFile>

namespace gato {
namespace {

Database::Answer<void> openOriginal(Database& database, const QString& path) {
    if (!QFile::exists(path)) {
        return std::unexpected(StoreError::Missing);
    }
    auto opened = checkNotCutShort(path);
    if (opened) {
        opened = checkLogBelongs(path);
    }
    if (opened) {
        opened = database.open();
    }
    return opened ? done(checkedVersion(database, StoreOptions::Check::Whole)) : opened;
}

Database::Answer<void> writeCopy(Database& database, const QString& copy) {
    QTemporaryFile draft{copy};
    if (!draft.open()) {
        return std::unexpected(StoreError::Failed);
    }
    if (const auto copied = database.copyInto(draft.fileName()); !copied) {
        return copied;
    }
    if (!draft.rename(copy)) {
        return std::unexpected(StoreError::Failed);
    }
    draft.setAutoRemove(false);
    return {};
}

} // namespace

std::expected<void, BackupFailure> backUp(const QString& path, const QString& copy) {
    Database database{path, Database::Access::ReadOnly};
    if (const auto opened = openOriginal(database, path); !opened) {
        return std::unexpected(BackupFailure{path, opened.error()});
    }
    if (const auto written = writeCopy(database, copy); !written) {
        return std::unexpected(BackupFailure{copy, written.error()});
    }
    return {};
}

} // namespace gato
