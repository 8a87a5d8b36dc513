#include "store/database_files.h"

#include <QFile>
#include <QFileInfo>

#ifndef Q_OS_WIN
#include <sys/stat.h>
#endif

namespace gato {
namespace {

// From SQLite's file format.
constexpr qint64 smallestPage = 512;
constexpr qint64 writeVersionOffset = 18;
constexpr char writesToLog = 2;

} // namespace

bool hasLog(const QString& path) {
    return QFileInfo{path + logSuffix}.size() > 0;
}

Database::Answer<void> checkNotCutShort(const QString& path) {
    if (const QFileInfo file{path}; file.isFile() && file.size() < smallestPage) {
        return std::unexpected(StoreError::Damaged);
    }
    return {};
}

Database::Answer<void> checkLogBelongs(const QString& path) {
    if (!hasLog(path)) {
        return {};
    }
    QFile file{path};
    if (!file.exists()) {
        return std::unexpected(StoreError::StrayLog);
    }
    if (!file.open(QFile::ReadOnly)) {
        return std::unexpected(StoreError::Failed);
    }
    const QByteArray header = file.read(smallestPage);
    if (!header.startsWith("SQLite format 3") || header.size() < smallestPage) {
        return std::unexpected(StoreError::Damaged);
    }
    // A backup has no log until a Gato has opened it.
    if (header[writeVersionOffset] != writesToLog) {
        return std::unexpected(StoreError::StrayLog);
    }
    return {};
}

std::optional<FileIdentity> identityOf(const QString& path) {
#ifdef Q_OS_WIN
    // Windows lets nobody delete or rename a file that SQLite has open.
    return QFile::exists(path) ? std::optional{FileIdentity{}} : std::nullopt;
#else
    struct stat status{};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0) {
        return std::nullopt;
    }
    return FileIdentity{static_cast<quint64>(status.st_dev), static_cast<quint64>(status.st_ino)};
#endif
}

} // namespace gato
