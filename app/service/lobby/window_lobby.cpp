#include "service/lobby/window_lobby.h"

namespace gato::service {

WindowLobby::WindowLobby(std::shared_ptr<LiveTable> live, Store& store)
    : table_(std::make_shared<ServedTable>(QStringLiteral("desktop"), std::move(live))),
      store_(store) {}

Refusable<QStringList> WindowLobby::tablesOf(const QStringList& people) {
    return table_->state().knows({.people = people}) ? QStringList{table_->id()} : QStringList{};
}

Refusable<TablePointer> WindowLobby::find(const QString& id) {
    if (id != table_->id()) {
        return std::unexpected(TableError::NoSuchTable);
    }
    return table_;
}

Refusable<TablePointer> WindowLobby::create(const QString& /*id*/, const Step& /*first*/) {
    return std::unexpected(TableError::OneTableOnly);
}

Refusable<> WindowLobby::remove(const QString& /*id*/) {
    return std::unexpected(TableError::OneTableOnly);
}

} // namespace gato::service
