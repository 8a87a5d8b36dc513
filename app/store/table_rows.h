#pragma once

#include "store/batch.h"
#include "table/commands.h"

#include <QJsonObject>

namespace gato {

// Tables, their members and their earlier scores as rows.

/// All of `step`. It says whether the table is a new one.
bool writeStep(Writing& writing, const QString& id, const Step& step);
/// The state alone, whose record is `record`, as encodeRecord() gives it.
bool writeState(Writing& writing, const QString& id, const TableState& state,
                const QJsonObject& record, const QDateTime& changedAt);
/// Who hosts it, sits there or has lately left, so that they find it.
void writeMembers(Writing& writing, const QString& id, const TableState& state);
void writeScore(Writing& writing, const QString& id, const QString& rivalryKey, const Score& score);

/// Under the names that its people have now.
Refusable<TableState> readState(Batch& batch, const QString& id);

} // namespace gato
