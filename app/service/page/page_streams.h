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
    explicit PageStreams(const Archive& archive);
    /// Answers `visit` with a stream. `table` is null if it is yet to be made.
    void open(const Visit& visit, const TablePointer& table);
    /// The same for the list of games, which changes with any of the browser's tables.
    void openForGames(const Visit& visit);
    /// The same for a tournament, which tells of moves on its boards only now and then.
    void openForTournament(const Visit& visit, const DirectorPointer& director);
    /// Has the pages of `key` connect again, because its tables are no longer the same ones.
    void renew(const QByteArray& key);

    [[nodiscard]] bool isConnected(const QString& tableId, const QString& person) const {
        return connected_.contains({tableId, person});
    }

private:
    /// Null if the request wants only the head.
    http::EventStream* begin(const Visit& visit);
    /// Has the page connect again when one of its people comes to another table, or ends a game.
    void renewWithLists(http::EventStream* stream, const Device& device);
    void count(const QString& tableId, const QStringList& people, const TablePointer& table,
               int difference);

    QHash<std::pair<QString, QString>, int> connected_; ///< By table and person.
    QMultiHash<QString, http::EventStream*> listsByPerson_;
    QMultiHash<QByteArray, http::EventStream*> byKey_;
};

} // namespace gato::service
