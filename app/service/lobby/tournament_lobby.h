#pragma once

#include "service/lobby/lobby.h"

namespace gato::service {

/// The lobby of a window that shares a tournament: that and its tables, and nothing else.
class TournamentLobby : public Lobby {
public:
    /// `tournament` is in `store` already. That and `pool` must outlive the lobby.
    TournamentLobby(const Tournament& tournament, Store& store, SearchPool& pool);
    ~TournamentLobby() override;

    [[nodiscard]] Director& director() const { return *director_; }

    [[nodiscard]] Hosting hosting() const override { return Hosting::tournament(id_); }
    [[nodiscard]] SearchPool& searches() override { return pool_; }
    [[nodiscard]] Store& store() override { return store_; }
    Refusable<QStringList> tablesOf(const QStringList& people) override {
        return store_.tablesOf(people);
    }
    Refusable<TablePointer> find(const QString& id) override;
    Refusable<TablePointer> create(const QString& id, const Step& first) override;
    Refusable<> remove(const QString& /*id*/) override {
        return std::unexpected(TableError::OneTableOnly);
    }
    Refusable<DirectorPointer> findTournament(const QString& id) override;
    [[nodiscard]] std::vector<TablePointer> tablesInReachOf(const Device& device) override;

private:
    [[nodiscard]] bool isOwn(const TableState& state) const {
        return state.fixture && state.fixture->tournament == id_;
    }
    TablePointer admit(const QString& id, const TableState& state);

    QString id_;
    Store& store_;
    SearchPool& pool_;
    QHash<QString, TablePointer> tables_;
    DirectorPointer director_;
};

} // namespace gato::service
