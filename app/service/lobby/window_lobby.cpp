#include "service/lobby/window_lobby.h"

namespace gato::service {

WindowLobby::WindowLobby(std::shared_ptr<LiveTable> live)
    : table_(std::make_shared<ServedTable>(QStringLiteral("desktop"), std::move(live))) {}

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
