// Does what a form posted to `game.html` asks.
#include "service/page/game/game_form.h"
#include "service/page/game/new_game_form.h"
#include "service/page/page_routes.h"
#include "service/page/question.h"
#include "service/page/site.h"
#include "service/secrets.h"
#include "service/waiting.h"
#include "table/lineups.h"

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

/// If the browser has no room, it has been told.
bool checkRoomForTable(const Visit& visit) {
    if (std::ssize(visit.tables()) < tablesPerBrowser) {
        return true;
    }
    visit.fail(
        {409, "too-many-own-tables",
         visit.words().translate(
             "Page", "One browser can be at %n table(s). Leave or close one under “Games” first.",
             nullptr, tablesPerBrowser)});
    return false;
}

// A form says which table was the browser's latest. If there is a later one, untouched and just
// like the one that is wanted, the form was sent twice.
TablePointer tableMadeAlready(const Visit& visit, const TableState& wanted) {
    const auto latestThen = visit.request.formField(u"latest"_s);
    const auto present = visit.tables();
    if (!latestThen || present.empty() || present.front()->id() == *latestThen) {
        return nullptr;
    }
    return present.front()->state() == wanted ? present.front() : nullptr;
}

void openNewTable(const Visit& visit, const Refusable<Step>& wanted) {
    if (!wanted) {
        visit.site.refused.sendBack(visit, wanted.error());
        return;
    }
    if (const TablePointer made = tableMadeAlready(visit, wanted->state)) {
        visit.redirect(visit.linkTo(made->id()));
        return;
    }
    if (!checkRoomForTable(visit)) {
        return;
    }
    const auto table = visit.lobby.create(newTableId(), *wanted);
    if (!table) {
        visit.site.refused.sendBack(visit, table.error());
        return;
    }
    visit.site.streams.renew(visit.key());
    afterComputersMove(visit, *table,
                       [visit, id = (*table)->id()] { visit.redirect(visit.linkTo(id)); });
}

void submitForm(const Visit& visit, const TablePointer& table, const GameForm& form) {
    LiveTable& live = table->live();
    const Sender sender = visit.senderAt(table->state());
    const auto command = form.command(live.table, visit.device);
    if (!command) {
        visit.site.refused.sendBack(visit, command.error());
        return;
    }
    const bool isJoin = std::holds_alternative<command::Join>(*command);
    const bool isNewcomer = !sender.isOwner && !table->state().guestMarkOf(sender);
    if (isJoin && isNewcomer && !checkRoomForTable(visit)) {
        return;
    }
    if (const auto question =
            questionFor(visit.request, *command,
                        consequencesOf(table->state(), sender, *command, form.version()),
                        table->state().rules(), visit.words())) {
        showGame(visit, question);
        return;
    }
    const auto done = live.table.submit(sender, *command, form.version());
    // When two people accept a rematch, the second has what they asked for.
    const bool rematchBegun = std::holds_alternative<command::Rematch>(*command) && !done &&
                              done.error() == Refusal{Error::GameNotOver} && form.version() &&
                              *form.version() < table->state().positionVersion;
    if (!done && !rematchBegun) {
        visit.site.refused.sendBack(visit, done.error());
        return;
    }
    if (isJoin) {
        visit.site.streams.renew(visit.key());
    }
    afterComputersMove(visit, table, [visit] { visit.redirect(visit.address()); });
}

void askForHelp(const Visit& visit, const TablePointer& table, const GameForm& form) {
    const Sender sender = visit.senderAt(table->state());
    TableHints& hints = table->live().hints;
    const HelpGate gate = visit.lobby.gateAt(table, sender);
    if (const auto asked = form.wantsHint() ? hints.ask(gate) : hints.toggleThreats(gate)) {
        afterHint(visit, table, sender, [visit] { visit.redirect(visit.address()); });
    } else {
        visit.site.refused.sendBack(visit, asked.error());
    }
}

void makeOwnTableAndPost(Visit visit) {
    Step first = visit.firstStep();
    visit.tableId = first.device->home = newTableId();
    visit.device = *first.device;
    if (const auto made = visit.lobby.create(visit.tableId, first)) {
        postToGame(visit);
    } else {
        visit.explain(made.error());
    }
}

} // namespace

void postToGame(const Visit& visit) {
    const auto form = GameForm::read(visit.request, visit.words());
    if (!form) {
        visit.fail(form.error());
        return;
    }
    const auto table = visit.lobby.find(visit.tableId);
    if (!table && !visit.isYetToBeMade(table)) {
        visit.explain(table.error());
    } else if (form->wantsNewTable()) {
        const Step here =
            table ? Step{.state = (*table)->state(), .device = visit.device} : visit.firstStep();
        openNewTable(visit, readNewTable(visit.request, here.state, *here.device));
    } else if (!table) {
        makeOwnTableAndPost(visit);
    } else if (form->wantsHint() || form->wantsThreats()) {
        askForHelp(visit, *table, *form);
    } else {
        submitForm(visit, *table, *form);
    }
}

} // namespace gato::service
