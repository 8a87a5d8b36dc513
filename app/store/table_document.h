#pragma once

#include "table/table_state.h"

#include <QJsonObject>

// A table as the database keeps it: one JSON document, described in docs/storage.md.
namespace gato {

/// `record` is the state's, as encodeRecord() gives it.
QJsonObject encodeTable(const TableState& state, const QJsonObject& record);
/// Nothing if the document is damaged.
std::optional<TableState> decodeTable(const QJsonObject& fields);

/// Reads the fields that every version of the document has, and says whether they are sound.
bool decodeTerms(const QJsonObject& fields, TableState& state);

} // namespace gato
