#pragma once

#include "service/lobby/lobby.h"

namespace gato::service {

/// The lobby of a shared window: its one table, under the id `desktop`.
class WindowLobby : public Lobby {
public:
    explicit WindowLobby(std::shared_ptr<LiveTable> live);

    [[nodiscard]] Hosting hosting() const override { return Hosting::window(table_->id()); }
    [[nodiscard]] SearchPool& searches() override { return table_->live().searches; }
    Refusable<std::vector<Membership>> membershipsOf(const QByteArray& key) override;
    Refusable<TablePointer> find(const QString& id) override;
    Refusable<TablePointer> create(const QString& id, const TableState& state) override;
    Refusable<> remove(const QString& id) override;

private:
    TablePointer table_;
};

} // namespace gato::service
