#pragma once

#include "record/refusal.h"

namespace gato {

struct BackupFailure {
    QString path; ///< Of the database or of its copy, whichever is at fault.
    StoreError error;
};

/// Copies the database at `path` as it is at one moment, while its owner goes on using it. The
/// file `copy` must not exist, and appears only once it is whole.
std::expected<void, BackupFailure> backUp(const QString& path, const QString& copy);

} // namespace gato
