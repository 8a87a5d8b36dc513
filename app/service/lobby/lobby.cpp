#include "service/lobby/lobby.h"

namespace gato::service {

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
    const Hosting hosted = hosting();
    HelpGate gate{.givesAdvice = hosted.givesAdvice};
    for (const TablePointer& table :
         hosted.commonTable ? std::vector{find(*hosted.commonTable).value()} : tablesWith(device)) {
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
