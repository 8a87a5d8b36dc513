#include "service/api/routes.h"

#include "http/event_stream.h"
#include "record/codes.h"
#include "service/api/asked_game.h"
#include "service/lobby/table_json.h"
#include "service/secrets.h"
#include "service/waiting.h"

namespace gato::service::api {

using namespace Qt::StringLiterals;

namespace {

Refusable<TableState> stateFor(const Game& game, const Terms& terms,
                               const std::optional<QJsonArray>& seatCodes) {
    if (!seatCodes) {
        return TableState::start(game, againstComputer(game.rules().players(), Level::Random), {},
                                 terms);
    }
    QStringList codes;
    for (const auto& code : *seatCodes) {
        codes.append(code.toString());
    }
    const auto seats = parseSeats(codes);
    if (!seats) {
        return std::unexpected(seats.error());
    }
    const auto state = TableState::start(game, *seats, {}, terms);
    return state && !hasPerson(*seats) ? std::unexpected(TableError::NobodyPlays) : state;
}

/// The table that the body asks for; if there is none, the call has been answered.
std::optional<TableState> askedFor(const ApiCall& call) {
    JsonFields fields{call.body};
    fields.allowOnly(gameFields() +
                     QStringList{u"seats"_s, u"seed"_s, u"hints"_s, u"clock"_s, u"opening"_s});
    const auto seats = fields.list(u"seats"_s);
    const auto seed = fields.wholeNumber(u"seed"_s);
    const bool hintsAllowed = fields.boolean(u"hints"_s).value_or(true);
    const auto game = askedGame(call, fields);
    const auto terms = game ? askedTerms(call, *game) : std::nullopt;
    if (!terms) {
        return std::nullopt;
    }
    auto state = stateFor(*game, *terms, seats);
    if (!state) {
        call.refuse(state.error());
        return std::nullopt;
    }
    state->seed = seed;
    state->hintsAllowed = hintsAllowed;
    return std::move(*state);
}

/// Whether the call has the token of a guest who had a seat here, and so can be that player again.
bool isReturning(const ApiCall& call) {
    const Sender sender = call.table->state().senderFor(keyOf(call.token()));
    return !sender.isOwner && !call.table->state().guestMarkOf(sender) &&
           call.table->live().table.hasHadGuest(sender);
}

} // namespace

void createTable(const ApiCall& call) {
    auto state = askedFor(call);
    if (!state) {
        return;
    }
    const QByteArray token = newToken();
    state->ownerKey = keyOf(token);
    const auto created = call.lobby.create(newTableId(), *state);
    if (!created) {
        call.refuse(created.error());
        return;
    }
    afterComputersMove(call, *created, [call, token, table = *created] {
        QJsonObject json = tableJson(table->id(), table->live().table);
        json[u"token"] = QString::fromLatin1(token);
        call.reply(201, json, {{"Location", "tables/" + table->id().toLatin1()}});
    });
}

void readTable(const ApiCall& call) {
    call.reply(200, call.table->json());
}

void removeTable(const ApiCall& call) {
    const auto removed = call.sender.isOwner ? call.lobby.remove(call.table->id())
                                             : std::unexpected(TableError::NotOwner);
    if (removed) {
        call.responder.send({.status = 204});
    } else {
        call.refuse(removed.error());
    }
}

void watchTable(const ApiCall& call) {
    http::EventStream* stream = call.responder.openEventStream();
    if (!stream) {
        return;
    }
    const auto send = [stream, table = call.table] { stream->send("table", table->json()); };
    QObject::connect(&call.table->live().table, &Table::changed, stream, send);
    QObject::connect(call.table.get(), &ServedTable::removed, stream, &http::EventStream::close);
    send();
}

void takeSeat(const ApiCall& call) {
    JsonFields fields{call.body};
    fields.allowOnly({u"name"_s, u"mark"_s});
    const auto wanted = fields.text(u"mark"_s);
    const command::Join join{fields.text(u"name"_s).value_or(QString{}),
                             parseMark(wanted.value_or(QString{}).toStdString())};
    if (!call.accepts(fields)) {
        return;
    }
    if (wanted && (!join.mark || indexOf(*join.mark) >= call.table->state().rules().players())) {
        call.fail({422, "bad-field",
                   call.words().translate("Service",
                                          "The field “mark” must be one of this game’s marks.")});
        return;
    }
    const QByteArray token = isReturning(call) ? call.token() : newToken();
    const Sender guest = call.table->state().senderFor(keyOf(token));
    if (call.submit(guest, join)) {
        const Mark mark = *call.table->state().guestMarkOf(guest);
        const QJsonObject seat{{u"mark"_s, codeOf(mark)},
                               {u"id"_s, call.table->state().player(mark).id},
                               {u"token"_s, QString::fromLatin1(token)}};
        afterComputersMove(call, call.table, [call, seat] { call.reply(201, seat); });
    }
}

void freeSeat(const ApiCall& call) {
    const auto mark = parseMark(call.mark.toStdString());
    if (!mark || indexOf(*mark) >= call.table->state().rules().players()) {
        call.notFound();
    } else if (call.submit(call.sender, command::Free{*mark})) {
        call.responder.send({.status = 204});
    }
}

} // namespace gato::service::api
