#pragma once

#include "record/refusal.h"

#include <QString>

#include <expected>

namespace gato {

struct BackupFailure {
    QString path; ///< Of the database or of its copy, whichever is at fault.
    StoreError error;
};

/// Copies the database at `path` as it is at one moment, while its owner goes on using it. The
/// file `copy` must not exist, and appears only once it is whole.
std::expected<void, BackupFailure> backUp(const QString& path, const QString& copy);

/// Makes `copy` the database at `path`, if it is sound and no Gato is using that one. Whatever was
/// there, damaged or not, is kept under another name, which is returned; empty if nothing was.
std::expected<QString, BackupFailure> restore(const QString& path, const QString& copy);

} // namespace gato
