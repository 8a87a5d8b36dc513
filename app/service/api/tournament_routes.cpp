#include "http/event_stream.h"
#include "service/api/asked_game.h"
#include "service/api/routes.h"
#include "service/secrets.h"
#include "tournament/standings.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace gato::service::api {

using namespace Qt::StringLiterals;

namespace {

QJsonObject pairingJson(const Pairing& pairing) {
    QJsonArray points;
    for (const QString& id : pairing.players) {
        points.append(pairing.halvesOf(id) / 2.);
    }
    return {{u"round"_s, pairing.round},
            {u"table"_s, pairing.isBye() ? QJsonValue{} : pairing.table},
            {u"players"_s, QJsonArray::fromStringList(pairing.players)},
            {u"points"_s, pairing.isDecided ? points : QJsonValue{}}};
}

QJsonObject tournamentJson(const Tournament& tournament) {
    QJsonArray players;
    for (const Placing& placing : standingsOf(tournament)) {
        players.append(QJsonObject{{u"id"_s, placing.entrant->player.id},
                                   {u"name"_s, placing.entrant->player.name},
                                   {u"points"_s, placing.halves / 2.},
                                   {u"rank"_s, placing.rank},
                                   {u"withdrawn"_s, placing.entrant->hasLeft}});
    }
    QJsonArray pairings;
    std::ranges::transform(tournament.pairings, std::back_inserter(pairings), pairingJson);
    return {{u"id"_s, tournament.id},
            {u"status"_s, tournament.end        ? u"finished"_s
                          : tournament.isOpen() ? u"open"_s
                                                : u"playing"_s},
            {u"ending"_s, tournament.end ? codeOf(*tournament.end) : QJsonValue{}},
            {u"round"_s, tournament.round()},
            {u"rounds"_s, tournament.rounds()},
            {u"games"_s, tournament.plan.games},
            {u"players"_s, players},
            {u"pairings"_s, pairings}};
}

/// If it is refused, the call has been answered.
bool give(const ApiCall& call, const Sender& sender, const Order& order) {
    const auto done =
        call.tournament->submit(Orderer::among(sender.people, call.tournament->state()), order);
    if (!done) {
        call.refuse(done.error());
    }
    return done.has_value();
}

/// For an order whose body has no fields.
void giveAndShow(const ApiCall& call, const Order& order, int status) {
    JsonFields fields{call.body};
    fields.allowOnly({});
    if (call.accepts(fields) && give(call, call.sender, order)) {
        call.reply(status, tournamentJson(call.tournament->state()));
    }
}

void enterComputer(const ApiCall& call, const QString& code, const QString& name) {
    const auto level = parseCode<Level>(code);
    if (!level) {
        call.fail(
            {422, "bad-field",
             call.words().translate("Service", "A level is random, easy, medium, hard or best.")});
        return;
    }
    const auto sender = call.holderOf(call.token());
    if (sender &&
        give(call, *sender,
             order::Enter{{.kind = Player::Kind::Computer, .level = *level, .name = name}})) {
        call.reply(201, QJsonObject{{u"id"_s, call.tournament->state().entrants.back().player.id},
                                    {u"token"_s, QJsonValue{}}});
    }
}

int countIn(qint64 number) {
    return static_cast<int>(std::clamp<qint64>(number, 0, std::numeric_limits<int>::max()));
}

/// Below 0 for what is no number of halves, or far too many.
int halvesIn(const QJsonValue& points) {
    const double halves = 2 * points.toDouble(-1);
    return halves == std::floor(halves) && std::abs(halves) <= 2 * Plan::mostGames
               ? static_cast<int>(halves)
               : -1;
}

} // namespace

void createTournament(const ApiCall& call) {
    JsonFields fields{call.body};
    fields.allowOnly({u"preset"_s, u"rules"_s, u"clock"_s, u"opening"_s, u"rounds"_s, u"games"_s});
    const auto rounds = fields.wholeNumber(u"rounds"_s);
    const auto games = fields.wholeNumber(u"games"_s);
    const auto game = askedGame(call, fields);
    const auto terms = game ? askedTerms(call, *game) : std::nullopt;
    if (!terms) {
        return;
    }
    const bool hasSwap2 = terms->swap2.has_value();
    const auto& clock = terms->clock;
    const Plan plan{game->rules(),
                    clock ? std::optional{*Clock::make(clock->each(), clock->increment())}
                          : std::nullopt,
                    hasSwap2, countIn(games.value_or(Plan::usualGamesOfPairing(hasSwap2))),
                    rounds ? std::optional{countIn(*rounds)} : std::nullopt};
    const QByteArray token = newToken();
    const auto made = call.lobby.createTournament(plan, {keyOf(token)});
    if (!made) {
        call.refuse(made.error());
        return;
    }
    QJsonObject json = tournamentJson((*made)->state());
    json[u"token"] = QString::fromLatin1(token);
    call.reply(201, json, {{"Location", "tournaments/" + (*made)->state().id.toLatin1()}});
}

void readTournament(const ApiCall& call) {
    call.reply(200, tournamentJson(call.tournament->state()));
}

void watchTournament(const ApiCall& call) {
    http::EventStream* stream = call.responder.openEventStream();
    if (!stream) {
        return;
    }
    const auto send = [stream, director = call.tournament] {
        stream->send("tournament", QJsonDocument{tournamentJson(director->state())}.toJson(
                                       QJsonDocument::Compact));
    };
    QObject::connect(call.tournament.get(), &Director::changed, stream, send);
    send();
}

void enterPlayer(const ApiCall& call) {
    JsonFields fields{call.body};
    fields.allowOnly({u"name"_s, u"level"_s});
    const QString name = fields.text(u"name"_s).value_or(QString{});
    const auto level = fields.text(u"level"_s);
    if (!call.accepts(fields)) {
        return;
    }
    if (level) {
        enterComputer(call, *level, name);
        return;
    }
    const QByteArray token = newToken();
    const auto id = call.tournament->enter({keyOf(token)}, name);
    id ? call.reply(201, QJsonObject{{u"id"_s, *id}, {u"token"_s, QString::fromLatin1(token)}})
       : call.refuse(id.error());
}

void withdrawPlayer(const ApiCall& call) {
    if (give(call, call.sender, order::Withdraw{call.item})) {
        call.responder.send({.status = 204});
    }
}

void startRound(const ApiCall& call) {
    giveAndShow(call, order::NextRound{newTableId}, 201);
}

void decidePairing(const ApiCall& call) {
    JsonFields fields{call.body};
    fields.allowOnly({u"table"_s, u"points"_s});
    fields.require(u"table"_s);
    fields.require(u"points"_s);
    const QString table = fields.text(u"table"_s).value_or(QString{});
    const QJsonArray points = fields.list(u"points"_s).value_or(QJsonArray{});
    const Halves halves =
        points.size() == 2 ? Halves{halvesIn(points[0]), halvesIn(points[1])} : Halves{-1, -1};
    if (call.accepts(fields) && give(call, call.sender, order::Decide{table, halves})) {
        readTournament(call);
    }
}

void finishTournament(const ApiCall& call) {
    giveAndShow(call, order::Finish{}, 200);
}

} // namespace gato::service::api
