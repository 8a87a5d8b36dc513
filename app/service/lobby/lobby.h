#pragma once

#include "service/lobby/served_table.h"
#include "store/members.h"

namespace gato::service {

/// Finds tables by id.
class Lobby {
public:
    virtual ~Lobby() = default;

    /// The table that every browser is shown. Without one, each browser has a table of its own.
    [[nodiscard]] virtual std::optional<QString> sharedId() const = 0;
    /// Where its tables search, for searches that belong to no table.
    [[nodiscard]] virtual SearchPool& searches() = 0;
    /// How long a table lasts after its last change; for ever, without a value.
    [[nodiscard]] virtual std::optional<int> keepDays() const = 0;

    /// The tables that `key` owns, or is remembered at as a guest, the latest first.
    virtual Refusable<std::vector<Membership>> membershipsOf(const QByteArray& key) = 0;
    virtual Refusable<TablePointer> find(const QString& id) = 0;
    /// No table may have `id` yet.
    virtual Refusable<TablePointer> create(const QString& id, const TableState& state) = 0;
    virtual Refusable<> remove(const QString& id) = 0;

    /// Whether the engine may be asked for anything but the computer's own moves.
    [[nodiscard]] virtual Refusable<> checkAdvice() const { return {}; }
    /// Why changes would be refused now, as far as the lobby can tell.
    virtual Refusable<> checkHealth() { return {}; }
};

} // namespace gato::service
