#pragma once

#include "model/table_state.h"

// A table as the database keeps it: one JSON document, described in docs/storage.md.
namespace gato {

QByteArray encodeTable(const TableState& state);
/// Nothing if the document is damaged. Its moves are replayed through the rules.
std::optional<TableState> decodeTable(const QByteArray& document);

} // namespace gato
