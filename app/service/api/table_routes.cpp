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

Refusable<Lineup> lineupFor(const Rules& rules, const std::optional<QJsonArray>& seatCodes) {
    if (!seatCodes) {
        return againstComputer(rules.players(), Level::Random);
    }
    QStringList codes;
    for (const auto& code : *seatCodes) {
        codes.append(code.toString());
    }
    return parseSeats(codes);
}

/// The table that the body asks for; if there is none, the call has been answered.
std::optional<Step> askedFor(const ApiCall& call, const Device& owner) {
    JsonFields fields{call.body};
    fields.allowOnly(gameFields() +
                     QStringList{u"seats"_s, u"seed"_s, u"hints"_s, u"clock"_s, u"opening"_s});
    const auto seats = fields.list(u"seats"_s);
    const auto seed = fields.wholeNumber(u"seed"_s);
    const auto hints = fields.boolean(u"hints"_s);
    const auto game = askedGame(call, fields);
    const auto terms = game ? askedTerms(call, *game) : std::nullopt;
    if (!terms) {
        return std::nullopt;
    }
    const auto lineup = lineupFor(game->rules(), seats);
    auto first = lineup ? firstStep({.game = *game, .lineup = *lineup, .terms = *terms}, owner,
                                    std::ranges::none_of(*lineup, &Player::isHuman))
                        : std::unexpected(lineup.error());
    if (!first || !hasPerson(*lineup)) {
        call.refuse(first ? TableError::NobodyPlays : first.error());
        return std::nullopt;
    }
    first->state.seed = seed;
    first->state.hintsChosen = hints;
    return std::move(*first);
}

} // namespace

void createTable(const ApiCall& call) {
    const QByteArray token = newToken();
    const auto first = askedFor(call, {keyOf(token)});
    if (!first) {
        return;
    }
    const auto created = call.lobby.create(newTableId(), *first);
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
    const auto removed = call.lobby.close(call.table, call.sender);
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
    const auto asker = call.holderOf(call.token());
    if (!asker) {
        return;
    }
    // The token of someone who had a seat here lets them be that player again.
    const TableState& state = call.table->state();
    const bool isReturning =
        !asker->isOwner && state.marksOf(*asker).empty() && call.hasBeenHere(*asker);
    const QByteArray token = isReturning ? call.token() : newToken();
    if (call.submit(isReturning ? *asker : state.senderFor({keyOf(token)}), join)) {
        const auto [guest, mark] = *state.changes.back().by;
        const QJsonObject seat{{u"mark"_s, codeOf(mark)},
                               {u"id"_s, publicIdOf(guest, state)},
                               {u"token"_s, QString::fromLatin1(token)}};
        afterComputersMove(call, call.table, [call, seat] { call.reply(201, seat); });
    }
}

void freeSeat(const ApiCall& call) {
    const auto mark = parseMark(call.item.toStdString());
    if (!mark || indexOf(*mark) >= call.table->state().rules().players()) {
        call.notFound();
    } else if (call.submit(call.sender, command::Free{*mark})) {
        call.responder.send({.status = 204});
    }
}

} // namespace gato::service::api
