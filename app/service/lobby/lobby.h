#pragma once

#include "service/lobby/director.h"
#include "service/lobby/hosting.h"
#include "service/lobby/served_table.h"
#include "store/store.h"

namespace gato::service {

/// Finds tables and tournaments by id.
class Lobby {
public:
    virtual ~Lobby() = default;

    [[nodiscard]] virtual Hosting hosting() const = 0;
    /// Where its tables search, for searches that belong to no table.
    [[nodiscard]] virtual SearchPool& searches() = 0;
    /// Where its people and their games are.
    [[nodiscard]] virtual Store& store() = 0;

    /// The ids of the tables that any of `people` hosts, or sits or lately sat at; the latest
    /// first.
    virtual Refusable<QStringList> tablesOf(const QStringList& people) = 0;
    virtual Refusable<TablePointer> find(const QString& id) = 0;
    /// No table may have `id` yet.
    virtual Refusable<TablePointer> create(const QString& id, const Step& first) = 0;
    virtual Refusable<> remove(const QString& id) = 0;
    /// Whether create() would take so many more.
    virtual Refusable<> checkRoomForTables(qint64 /*count*/) { return {}; }

    virtual Refusable<DirectorPointer> findTournament(const QString& id) = 0;
    /// Organised by whoever is playing on `device`.
    Refusable<DirectorPointer> createTournament(const Plan& plan, Device device);

    /// Those that someone on `device` hosts or has a seat at, the latest first, but for any that
    /// can't be read.
    [[nodiscard]] std::vector<TablePointer> tablesWith(const Device& device);
    /// Those whose players someone on `device` could help.
    [[nodiscard]] virtual std::vector<TablePointer> tablesInReachOf(const Device& device) = 0;
    /// For help with a game that belongs to no table. It must be used at once.
    [[nodiscard]] HelpGate gateFor(const Device& device);
    /// For a hint at `table`.
    [[nodiscard]] HelpGate gateAt(const TablePointer& table, const Sender& viewer) const {
        return {&table->live().table, viewer, hosting().givesAdvice};
    }

    /// As remove(), for its owner, who first walks out of its game.
    Refusable<> close(const TablePointer& table, const Sender& sender);

    /// Why changes would be refused now, as far as the lobby can tell.
    virtual Refusable<> checkHealth() { return {}; }
};

} // namespace gato::service
