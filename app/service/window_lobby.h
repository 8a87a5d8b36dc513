#pragma once

#include "service/lobby.h"

namespace gato::service {

/// The lobby of a shared window: its one table, under the id `desktop`.
class WindowLobby : public Lobby {
public:
    explicit WindowLobby(std::shared_ptr<LiveTable> live);

    [[nodiscard]] std::optional<QString> sharedId() const override { return table_->id(); }
    Outcome<TablePointer> find(const QString& id) override;
    Outcome<TablePointer> create(const QString& id, const TableState& state) override;
    Outcome<> remove(const QString& id) override;

private:
    TablePointer table_;
};

} // namespace gato::service
