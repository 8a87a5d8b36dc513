#pragma once

#include "service/lobby/hosting.h"
#include "service/lobby/served_table.h"
#include "store/store.h"

namespace gato::service {

/// Finds tables by id.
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

    /// For help at `table` or, without one, with a game that belongs to none.
    [[nodiscard]] HelpGate gateFor(const Sender& viewer, TablePointer table = nullptr) {
        const Hosting hosted = hosting();
        if (!table && hosted.commonTable) {
            table = find(*hosted.commonTable).value();
        }
        return {table ? &table->live().table : nullptr, viewer, hosted.givesAdvice};
    }
    /// Why changes would be refused now, as far as the lobby can tell.
    virtual Refusable<> checkHealth() { return {}; }
};

} // namespace gato::service
