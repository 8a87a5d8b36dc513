#include "service/lobby/served_table.h"

#include "service/lobby/table_json.h"

#include <QJsonDocument>

namespace gato::service {

ServedTable::ServedTable(QString id, std::shared_ptr<LiveTable> live)
    : id_(std::move(id)), live_(std::move(live)) {}

GameQuery ServedTable::gamesOf(const Sender& viewer) const {
    const QStringList hosted = viewer.isOwner ? QStringList{hostedBy(state().host)} : QStringList{};
    return {.people = viewer.people + hosted, .table = live_->table.id()};
}

const QByteArray& ServedTable::json() {
    if (std::exchange(jsonVersion_, state().version) != state().version ||
        state().isClockRunning()) {
        json_ = QJsonDocument{tableJson(id_, live_->table)}.toJson(QJsonDocument::Compact);
    }
    return json_;
}

void ServedTable::remove() {
    emit removed();
    live_.reset();
}

} // namespace gato::service
