#include "service/api/routes.h"

#include "formats/game_json.h"
#include "service/waiting.h"

namespace gato::service::api {

using namespace Qt::StringLiterals;

namespace {

bool isOffer(const Command& command) {
    return std::holds_alternative<command::Undo>(command) ||
           std::holds_alternative<command::Draw>(command);
}

void change(const ApiCall& call, JsonFields fields, const Command& command) {
    const auto saw = fields.wholeNumber(u"version"_s);
    if (call.accepts(fields) && call.submit(call.sender, command, saw)) {
        // One that the computer has refused meanwhile was still only an offer.
        const auto& offer = call.table->state().offer;
        const qint64 offered = offer && isOffer(command) ? offer->version : 0;
        afterComputersMove(call, call.table, [call, offered] {
            call.reply(offered > call.table->state().positionVersion ? 202 : 200,
                       call.table->json());
        });
    }
}

void change(const ApiCall& call, const Command& command) {
    JsonFields fields{call.body};
    fields.allowOnly({u"version"_s});
    change(call, fields, command);
}

} // namespace

void move(const ApiCall& call) {
    JsonFields fields{call.body};
    fields.allowOnly({u"move"_s, u"version"_s});
    fields.require(u"move"_s);
    change(call, fields, command::Play{moveText(call.body[u"move"])});
}

void undo(const ApiCall& call) {
    change(call, command::Undo{});
}

void draw(const ApiCall& call) {
    change(call, command::Draw{});
}

void declineOffer(const ApiCall& call) {
    if (call.submit(call.sender, command::Decline{})) {
        call.responder.send({.status = 204});
    }
}

void reset(const ApiCall& call) {
    change(call, command::Reset{});
}

void rematch(const ApiCall& call) {
    change(call, command::Rematch{});
}

void resign(const ApiCall& call) {
    change(call, command::Resign{});
}

void choose(const ApiCall& call) {
    JsonFields fields{call.body};
    fields.allowOnly({u"choice"_s, u"version"_s});
    fields.require(u"choice"_s);
    const auto choice = parseCode<Swap2::Choice>(fields.text(u"choice"_s).value_or(QString{}));
    if (choice) {
        change(call, fields, command::Choose{*choice});
    } else if (call.accepts(fields)) {
        call.fail({422, "bad-field",
                   call.words().translate("Service", "A choice is stay, swap or add.")});
    }
}

void hint(const ApiCall& call) {
    JsonFields fields{call.body};
    fields.allowOnly({});
    if (!call.accepts(fields)) {
        return;
    }
    const HelpGate gate = call.lobby.gateAt(call.table, call.sender);
    if (const auto asked = call.table->live().hints.ask(gate); !asked) {
        call.refuse(asked.error());
        return;
    }
    afterHint(call, call.table, call.sender, [call] {
        const TableHints& hints = call.table->live().hints;
        if (const auto found = hints.hintFor(call.sender)) {
            call.reply(200,
                       toJson(found->suggestion, call.words().suggestion(call.table->state().game(),
                                                                         found->suggestion)));
        } else {
            call.refuse(hints.isFindingFor(call.sender) ? TableError::Busy : TableError::Stale);
        }
    });
}

} // namespace gato::service::api
