#include "service/lobby/lobby.h"
#include "service/secrets.h"

namespace gato::service {

Refusable<DirectorPointer> Lobby::createTournament(const Plan& plan, Device device) {
    const Tournament tournament{newTableId(), device.meetPlayer(), plan};
    auto done =
        hosting().visitorsMakeTables() ? plan.check() : std::unexpected(TableError::OneTableOnly);
    if (done) {
        done = store().people().keep(device);
    }
    if (done) {
        done = store().tournaments().save(tournament);
    }
    return done ? findTournament(tournament.id) : std::unexpected(done.error());
}

std::vector<TablePointer> Lobby::tablesWith(const Device& device) {
    std::vector<TablePointer> present;
    for (const QString& id : tablesOf(device.ids()).value_or(QStringList{})) {
        if (const auto table = find(id)) {
            const TableState& state = (*table)->state();
            if (const Sender sender = state.senderFor(device);
                sender.isOwner || !state.marksOf(sender).empty()) {
                present.push_back(*table);
            }
        }
    }
    return present;
}

HelpGate Lobby::gateFor(const Device& device) {
    HelpGate gate{.givesAdvice = hosting().givesAdvice};
    for (const TablePointer& table : tablesInReachOf(device)) {
        // It shares in the served table, which so stays in memory.
        gate.otherTables.push_back(
            {{table, &table->live().table}, table->state().senderFor(device)});
    }
    return gate;
}

Refusable<> Lobby::close(const TablePointer& table, const Sender& sender) {
    const auto left = sender.isOwner ? table->live().table.submit(sender, command::WalkOut{})
                                     : std::unexpected(TableError::NotOwner);
    return left ? remove(table->id()) : left;
}

} // namespace gato::service
