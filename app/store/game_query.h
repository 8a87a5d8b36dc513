#pragma once

#include "record/game_summary.h"

#include <QStringList>

namespace gato {

/// Stands for a host in a query, to find the games at their tables that only others played.
inline QString hostedBy(const QString& host) {
    return QStringLiteral("host:") + host;
}

/// Which games are wanted. This alone says whose games are whose.
struct GameQuery {
    QStringList people; ///< Those that any of these lists.
    int limit = 50;
    /// Only earlier ones: than this id at the `table`, or else than this place.
    std::optional<qint64> before = std::nullopt;
    std::optional<QString> table = std::nullopt;
    std::optional<Rules> rules = std::nullopt;
    std::optional<QString> opponent = std::nullopt; ///< As searchCodeOf() gives it.
};

struct GameList {
    std::vector<GameSummary> games; ///< The newest first.
    /// Those that can't be read and were passed over, each as `before` would name it.
    std::vector<qint64> unreadable;
    std::optional<qint64> next; ///< The `before` of the next page, if there is one.
};

/// A record, as one of those who list it has it.
struct KeptGame {
    /// With their notes.
    [[nodiscard]] Record annotated() const { return notes ? record.with(*notes) : record; }

    Record record;
    std::optional<Notes> notes;
    QString reader; ///< Whose list it is in.
    QString table;  ///< Where it was last played; empty for a study.
};

} // namespace gato
