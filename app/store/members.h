#pragma once

#include "table/table_state.h"

// Finds tables by the key of their owner, or of a guest whom they remember.
namespace gato {

class Database;

struct Membership {
    QString tableId;
    QString name; ///< What the key's player is called there.
};

/// Brings the index in step with `state`, inside the transaction that stores it.
std::expected<void, StoreError> indexMembers(Database& database, const QString& tableId,
                                             const TableState& state);

/// The table where `key` last sat down or took a name comes first.
Refusable<std::vector<Membership>> membershipsIn(Database& database, const QByteArray& key);

} // namespace gato
