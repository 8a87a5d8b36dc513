// Shows `game.html`.
#include "service/page/page_routes.h"
#include "service/page/site.h"
#include "service/page/templates.h"

#include <algorithm>

namespace gato::service {
namespace {

// Everyone whom the table doesn't know is one and the same viewer, so their page is drawn once.
Sender viewerOf(const TableState& state, const Device& device) {
    const Sender browser = state.senderFor(device);
    return state.knows(browser) || state.isAsked(browser) ? browser : Sender{.key = "onlooker"};
}

std::vector<Mark> connectedMarks(const Visit& visit, const TableState& state) {
    auto marks = state.marks();
    std::erase_if(marks, [&](Mark mark) {
        const Player& player = state.player(mark);
        const bool isInWindow = player.isHuman() && state.host.isEmpty();
        return !isInWindow && !visit.site.streams.isConnected(visit.tableId, player.id);
    });
    return marks;
}

Surroundings surroundingsOf(const Visit& visit, const TablePointer& table, const TableState& state,
                            const Sender& viewer) {
    const std::vector<TablePointer> tables = visit.tables();
    std::vector<TablePointer> others = tables;
    std::erase(others, table);
    std::optional<Table> unmade;
    Table& shown = table ? table->live().table : unmade.emplace(state);
    const HelpGate gate{&shown, viewer, visit.lobby.hosting().givesAdvice};
    const auto unfinished = shown.lastUnfinished();
    const bool isListed = state.game().isOver() && visit.lobby.store().games().isListed(
                                                       state.record.place, visit.device.ids());
    return {.address = visit.address(),
            .tableId = visit.tableId,
            .link = table ? visit.link() : QString{},
            .wayBack = visit.wayBack(),
            .hosting = visit.lobby.hosting(),
            .isOwnTable = visit.isOwnTable,
            .wayToUnfinished = viewer.isOwner && unfinished
                                   ? visit.words().backTo(*unfinished, viewer)
                                   : QString{},
            .mayHint = gate.checkHint().has_value(),
            .mayStudy = gate.allowsUnseen(state.record),
            .isFindingHint = table && table->live().hints.isFindingFor(viewer),
            .connected = connectedMarks(visit, state),
            .device = {.people = visit.device.people, .continued = visit.device.continued},
            .keptPlace = isListed ? state.record.place : 0,
            .latestTable = tables.empty() ? QString{} : tables.front()->id(),
            .elsewhere = elsewhereAmong(others, visit),
            .encouragement = encouragementAt(shown, viewer),
            .clocks = shown.clocks()};
}

void showTable(const Visit& visit, const TablePointer& table, const TableState& state,
               const Sender& viewer, const std::optional<QJsonObject>& question) {
    const PageFacts facts{.state = state,
                          .viewer = viewer,
                          .words = visit.words(),
                          .around = surroundingsOf(visit, table, state, viewer),
                          .hint = table ? table->live().hints.hintFor(viewer) : std::nullopt,
                          .threats = table ? table->live().hints.threatsFor(viewer) : std::nullopt,
                          .question = question,
                          .refused = visit.site.refused.recall(visit)};
    visit.send(pageResponse(200, visit.site.pages.pageOf(table, facts)));
}

} // namespace

void showGame(const Visit& visit, const std::optional<QJsonObject>& question) {
    const auto table = visit.lobby.find(visit.tableId);
    if (table) {
        showTable(visit, *table, (*table)->state(), viewerOf((*table)->state(), visit.device),
                  question);
    } else if (visit.isYetToBeMade(table)) {
        const Step first = visit.firstStep();
        showTable(visit, nullptr, first.state, first.state.senderFor(*first.device), question);
    } else if (const auto id = visit.lobby.hosting().commonTournament) {
        visit.redirect(tournamentAddress(*id, visit.lobby.hosting()));
    } else {
        visit.explain(table.error());
    }
}

} // namespace gato::service
