#pragma once

#include "store/batch.h"
#include "store/store_options.h"

// The layout of Gato's databases, described in docs/storage.md.
namespace gato {

inline constexpr int schemaVersion = 3;

/// The version of the schema in `database`, or 0 if it is empty. It writes nothing, and refuses a
/// file that is damaged, someone else's or from a newer Gato.
Database::Answer<int> checkedVersion(Database& database, StoreOptions::Check check);

/// Adds what an empty database or one of an earlier version lacks, and marks it as of this one.
void extendSchema(Batch& batch);

} // namespace gato
