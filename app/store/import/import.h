#pragma once

#include "store/batch.h"

namespace gato {

// Databases of versions 1 and 2. What can't be read in them is taken along as it is.

/// Brings what the database of `writing` held at `version` into the present layout.
void upgradeInPlace(Writing& writing, int version);

/// Adds what another window's database holds, with its table as `tableId`.
void importWindow(Writing& writing, Batch& old, int version, const QString& tableId);

} // namespace gato
