#include "service/lobby/window_lobby.h"

namespace gato::service {

WindowLobby::WindowLobby(std::shared_ptr<LiveTable> live)
    : table_(std::make_shared<ServedTable>(QStringLiteral("desktop"), std::move(live))) {}

Refusable<std::vector<Membership>> WindowLobby::membershipsOf(const QByteArray& key) {
    const TableState& state = table_->state();
    const Sender guest = state.senderFor(key);
    std::vector<Membership> memberships;
    if (const auto mark = state.guestMarkOf(guest)) {
        memberships.push_back({table_->id(), state.player(*mark).name});
    } else if (const Departure* departure = state.departureOf(guest)) {
        memberships.push_back({table_->id(), departure->guest.name});
    }
    return memberships;
}

Refusable<TablePointer> WindowLobby::find(const QString& id) {
    if (id != table_->id()) {
        return std::unexpected(TableError::NoSuchTable);
    }
    return table_;
}

Refusable<TablePointer> WindowLobby::create(const QString& /*id*/, const TableState& /*state*/) {
    return std::unexpected(TableError::OneTableOnly);
}

Refusable<> WindowLobby::remove(const QString& /*id*/) {
    return std::unexpected(TableError::OneTableOnly);
}

} // namespace gato::service
