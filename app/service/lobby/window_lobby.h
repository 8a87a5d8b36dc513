#pragma once

#include "service/lobby/lobby.h"

namespace gato::service {

/// The lobby of a shared window: the table that it shows, under the id `desktop`. The owner's other
/// tables can't be reached.
class WindowLobby : public Lobby {
public:
    /// `store` must outlive it.
    WindowLobby(std::shared_ptr<LiveTable> live, Store& store);

    [[nodiscard]] Hosting hosting() const override { return Hosting::window(table_->id()); }
    [[nodiscard]] SearchPool& searches() override { return table_->live().searches; }
    [[nodiscard]] Store& store() override { return store_; }
    Refusable<QStringList> tablesOf(const QStringList& people) override;
    Refusable<TablePointer> find(const QString& id) override;
    Refusable<TablePointer> create(const QString& id, const Step& first) override;
    Refusable<> remove(const QString& id) override;
    Refusable<DirectorPointer> findTournament(const QString& /*id*/) override {
        return std::unexpected(TableError::NoSuchTournament);
    }
    [[nodiscard]] std::vector<TablePointer> tablesInReachOf(const Device& /*device*/) override {
        return {table_};
    }

private:
    TablePointer table_;
    Store& store_;
};

} // namespace gato::service
