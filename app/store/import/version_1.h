#pragma once

#include "table/commands.h"

#include <QJsonObject>

namespace gato {

/// A table of a version 1 database, ready to be stored anew.
struct Version1Table {
    Step step;
    std::optional<Record> shelved; ///< The one replaced game that it could keep.
};

/// The document with its players written as version 2 would have them.
QJsonObject withPlayersOfVersion2(QJsonObject fields);

/// Of such a document, once its people have their ids. Nothing if it is damaged. That version kept
/// no times, so its games count as started at `changedAt`.
std::optional<Version1Table> decodeVersion1(const QJsonObject& fields, const QDateTime& changedAt);

} // namespace gato
