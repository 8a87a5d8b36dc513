#pragma once

#include "table/commands.h"

#include <QJsonObject>

namespace gato {

/// A table of a version 1 database, ready to be stored anew.
struct Version1Table {
    Step step;
    std::optional<Record> shelved; ///< The one replaced game that it could keep.
};

/// Nothing if the document is damaged. That version kept no times, so its games count as started
/// at `changedAt`.
std::optional<Version1Table> decodeVersion1(const QJsonObject& fields, const QDateTime& changedAt);

} // namespace gato
