#pragma once

#include "store/database.h"

namespace gato {

/// Version 2 held in a table's state the empty game that resuming another had put off. This makes
/// each a record of that table's History.
Database::Answer<void> takeGamesPutOff(Database& database);

} // namespace gato
