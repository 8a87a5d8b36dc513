#pragma once

#include "record/history.h"

namespace gato {

class Database;

/// How many of one person's games against one level, under some rules, ended in one way.
struct LevelCount {
    QString person; ///< Their id.
    Rules rules;
    Level level = Level::Random;
    LevelResult::Kind kind = LevelResult::Kind::Draw;
    int games = 0;
};

/// The History of one table in a database, which must outlive it. No call but levelCounts() takes
/// longer for the number of records. A row that can't be read costs that row alone, and is kept.
class StoredHistory : public History {
public:
    StoredHistory(Database& database, QString tableId);

    [[nodiscard]] Refusable<std::vector<Record>> records(const RecordQuery& query) const override;
    [[nodiscard]] Refusable<std::optional<Record>> lastUnfinished(qint64 present) const override;
    [[nodiscard]] Refusable<int> winsAgainst(const QString& person, const Rules& rules, Level level,
                                             int most) const override;
    [[nodiscard]] Refusable<Score> scoreOf(const QString& rivalryKey) const override;

    /// Each set of rules that has a record.
    [[nodiscard]] Refusable<std::vector<Rules>> rulesPlayed() const;
    /// Each person and level that has a record, under the name in their latest. Strangers aren't.
    [[nodiscard]] Refusable<std::vector<Player>> players() const;
    [[nodiscard]] Refusable<std::vector<LevelCount>> levelCounts() const;

private:
    Database* database_;
    QString tableId_;
};

} // namespace gato
