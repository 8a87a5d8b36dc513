#include "store/ownership.h"

#include <QDir>
#include <QFileInfo>
#include <QStorageInfo>

#include <filesystem>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

bool isBlockedByFile(const QString& folder) {
    QFileInfo nearest{folder};
    while (!nearest.exists() && nearest.path() != nearest.filePath()) {
        nearest.setFile(nearest.path());
    }
    return nearest.exists() && !nearest.isDir();
}

/// Why nothing could be made in `folder`.
StoreError faultOf(const QString& folder) {
    if (isBlockedByFile(folder)) {
        return StoreError::NotAFolder;
    }
    return QStorageInfo{folder}.bytesAvailable() == 0 ? StoreError::Full : StoreError::Failed;
}

// In one step, which QFile::rename can't do onto a file that exists.
Ownership::Done moveInto(const QString& path, const QString& from) {
    std::error_code error;
    std::filesystem::rename(from.toStdU16String(), path.toStdU16String(), error);
    return error ? std::unexpected(StoreError::Failed) : Ownership::Done{};
}

} // namespace

Ownership::Done Ownership::lock() {
    // No Gato removes its lock file, so if that has gone, its owner may be there still.
    if (!QFile::exists(lockPath()) && QFile::exists(path_) && checkFiles() && isOpenElsewhere()) {
        return std::unexpected(StoreError::InUse);
    }
    return takeLock();
}

Ownership::Done Ownership::take() {
    Done taken = lock();
    if (taken) {
        taken = checkFiles();
    }
    return taken && !QFile::exists(path_) ? createFile() : taken;
}

void Ownership::rememberFiles() {
    identities_ = identities();
}

Database::Answer<bool> Ownership::keep(Database& database) {
    const Identities present = identities();
    isReplaced_ = isReplaced_ || (present.front() && present.front() != identities_.front());
    if (!isReplaced_ && identityOf(lockPath()) != lockIdentity_) {
        const Done locked = takeLock();
        isReplaced_ = locked == std::unexpected(StoreError::InUse);
        if (!locked && !isReplaced_) {
            return std::unexpected(locked.error());
        }
    }
    if (isReplaced_) {
        return std::unexpected(StoreError::Replaced);
    }
    if (present == identities_ && checkNotCutShort(path_)) {
        return false;
    }
    const Done stored = storeAnew(database);
    return stored ? Database::Answer<bool>{true} : std::unexpected(stored.error());
}

QString Ownership::lockPath() const {
    return path_ + u".lock"_s;
}

Ownership::Identities Ownership::identities() const {
    return {identityOf(path_), identityOf(path_ + logSuffix), identityOf(path_ + logIndexSuffix)};
}

Ownership::Done Ownership::checkFiles() const {
    const Done whole = checkNotCutShort(path_);
    return whole ? checkLogBelongs(path_) : whole;
}

// Whoever has a database open in WAL mode keeps a shared lock on it.
bool Ownership::isOpenElsewhere() const {
    Database probe{path_};
    return probe.open() && probe.runAll({"PRAGMA locking_mode = EXCLUSIVE",
                                         "SELECT count(*) FROM sqlite_master"}) ==
                               std::unexpected(StoreError::Locked);
}

// QLockFile goes by what its files say, and a kill at the wrong moment leaves those in the way.
// SQLite's lock is the system's own, and ends with the process. The file stays empty.
Ownership::Done Ownership::takeLock() {
    const QString folder = QFileInfo{path_}.absolutePath();
    QDir{}.mkpath(folder);
    auto lockFile = std::make_unique<Database>(lockPath());
    Done held = lockFile->open();
    if (held) {
        held = lockFile->runAll(
            {"PRAGMA busy_timeout = 20", "PRAGMA journal_mode = OFF", "BEGIN EXCLUSIVE"});
    }
    if (held) {
        lock_ = std::move(lockFile);
        lockIdentity_ = identityOf(lockPath());
        return {};
    }
    if (held.error() == StoreError::Locked) {
        return std::unexpected(StoreError::InUse);
    }
    const bool isJunk = held.error() == StoreError::Damaged || QFileInfo{lockPath()}.isDir();
    return std::unexpected(isJunk ? StoreError::BadLock : faultOf(folder));
}

// Under another name first, so that no kill or full disk leaves what looks like a file cut short.
Ownership::Done Ownership::createFile() const {
    const QString draft = path_ + u".new"_s;
    QFile::remove(draft);
    Done made;
    {
        Database empty{draft};
        made = empty.open();
        if (made) {
            made = empty.prepareToWrite();
        }
    }
    return made ? moveInto(path_, draft) : made;
}

Ownership::Done Ownership::storeAnew(Database& database) {
    const QString copy = path_ + u".anew"_s;
    QFile::remove(copy);
    if (const Done copied = database.copyInto(copy); !copied) {
        QFile::remove(copy);
        return copied;
    }
    database.close();
    QFile::remove(path_ + logSuffix);
    QFile::remove(path_ + logIndexSuffix);
    Done stored = moveInto(path_, copy);
    if (stored) {
        stored = database.open();
    }
    if (stored) {
        stored = database.prepareToWrite();
    }
    rememberFiles();
    isReplaced_ = !stored;
    return stored;
}

} // namespace gato
