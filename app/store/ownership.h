#pragma once

#include "store/database_files.h"

#include <array>
#include <memory>

namespace gato {

/// One process's hold on the files of a database: a lock that keeps other Gatos out, and the
/// knowledge that what it writes can be found again under the database's name.
class Ownership {
public:
    using Done = Database::Answer<void>;

    explicit Ownership(QString path) : path_(std::move(path)) {}

    /// Keeps other Gatos out, whatever state the files are in. It makes the folder if need be.
    Done lock();
    /// Locks, and makes the file if it is missing. It refuses files that opening would harm.
    Done take();
    /// Call once the database is open and has been read, when all of its files exist.
    void rememberFiles();

    /// An open file that is deleted or moved can still be written to, and is lost when it closes.
    /// This takes a missing lock again, and stores `database` anew if a file of it is missing.
    /// It says whether it did the latter.
    Database::Answer<bool> keep(Database& database);

    [[nodiscard]] QString lockPath() const;

private:
    using Identities = std::array<std::optional<FileIdentity>, 3>;

    [[nodiscard]] Identities identities() const;
    [[nodiscard]] Done checkFiles() const;
    [[nodiscard]] bool isOpenElsewhere() const;
    Done takeLock();
    [[nodiscard]] Done createFile() const;
    Done storeAnew(Database& database);

    QString path_;
    std::unique_ptr<Database> lock_;
    std::optional<FileIdentity> lockIdentity_;
    Identities identities_;
    /// For good, since whoever took its place may have changed what this process remembers.
    bool isReplaced_ = false;
};

} // namespace gato
