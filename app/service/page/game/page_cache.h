#pragma once

#include "service/lobby/served_table.h"
#include "service/page/game/game_view.h"

#include <QCache>

namespace gato::service {

/// The pages drawn lately. Everyone who only watches a table fetches the same one after each move.
class PageCache {
public:
    /// `game.html` for `facts`, which are about `table`; that is null if it is yet to be made.
    QByteArray pageOf(const TablePointer& table, const PageFacts& facts);

private:
    struct Page {
        std::weak_ptr<ServedTable> table; ///< An id and a version can come again, in a new table.
        qint64 version = 0;
        Surroundings around;
        QByteArray html;
    };

    static constexpr qsizetype mostBytes = 4 << 20;

    QCache<QByteArray, Page> pages_{mostBytes};
};

} // namespace gato::service
