#pragma once

#include "store/database.h"
#include "table/commands.h"

#include <QJsonObject>

namespace gato {

/// Changes one table's History, inside a transaction that its caller began.
struct HistoryWriter {
    /// `document` is the record, as encodeRecord() gives it.
    [[nodiscard]] Database::Answer<void> keep(const Record& record,
                                              const QJsonObject& document) const;
    /// For a record of which only the notes have changed. One that was deleted stays so.
    [[nodiscard]] Database::Answer<void> rewrite(const Record& record) const;
    [[nodiscard]] Database::Answer<void> keepScore(const QString& rivalryKey,
                                                   const Score& score) const;
    [[nodiscard]] Database::Answer<void> remove(command::DeleteRecords deletion) const;

    Database& database;
    const QString& tableId;
    /// How many records the table keeps, and how many earlier scores. The oldest make room.
    std::optional<int> cap;
};

} // namespace gato
