#pragma once

#include "store/database.h"
#include "store/store_options.h"

// The layout of Gato's databases, described in docs/storage.md.
namespace gato {

inline constexpr int schemaVersion = 3;

/// The version of the schema in `database`, or 0 if it is empty. It writes nothing, and refuses a
/// file that is damaged, someone else's or from a newer Gato.
Database::Answer<int> checkedVersion(Database& database, StoreOptions::Check check);

/// Adds the tables that a database of version `from` lacks, and marks it as of the present one.
Database::Answer<void> extendSchema(Database& database, int from);

} // namespace gato
