#pragma once

#include "service/page/visit.h"

#include <QMultiHash>

namespace gato::service {

/// The event streams that tell open pages to fetch themselves again, and so who is at each table.
///
/// A page hears `change` at once and whenever it may look different, `stopped` when a window stops
/// sharing, and `beat` every few seconds.
class PageStreams : public QObject {
public:
    /// Answers `visit` with a stream. `table` is null if it is yet to be made.
    void open(const Visit& visit, const TablePointer& table);
    /// Has the pages of `key` connect again, because its tables are no longer the same ones.
    void renew(const QByteArray& key);

    [[nodiscard]] bool isConnected(const QString& tableId, const QByteArray& key) const {
        return connected_.contains({tableId, key});
    }

private:
    using Place = std::pair<QString, QByteArray>;

    void count(const Place& place, const TablePointer& table, int difference);

    QHash<Place, int> connected_;
    QMultiHash<QByteArray, http::EventStream*> byKey_;
};

} // namespace gato::service
