#include "service/api/router.h"

#include "service/api/routes.h"
#include "service/assets.h"

#include <QJsonDocument>

#include <array>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

struct Route {
    enum Access { Anyone, Token };

    QByteArrayView method;
    QStringView path;
    Access access;
    void (*answer)(const ApiCall&);
};

void health(const ApiCall& call) {
    if (const auto healthy = call.lobby.checkHealth(); !healthy) {
        call.refuse(healthy.error());
        return;
    }
    call.reply(200, QByteArray{R"({"status":"ok"})"});
}

void description(const ApiCall& call) {
    sendAsset(call, u"openapi.json"_s);
}

constexpr QStringView apiRoot = u"/api/v1/";
constexpr std::array<Route, 27> routes{{
    {"GET", u"tables/{id}", Route::Anyone, api::readTable},
    {"DELETE", u"tables/{id}", Route::Token, api::removeTable},
    {"POST", u"tables", Route::Anyone, api::createTable},
    {"POST", u"tables/{id}/moves", Route::Token, api::move},
    {"POST", u"tables/{id}/undo", Route::Token, api::undo},
    {"POST", u"tables/{id}/draw", Route::Token, api::draw},
    {"DELETE", u"tables/{id}/offer", Route::Token, api::declineOffer},
    {"POST", u"tables/{id}/reset", Route::Token, api::reset},
    {"POST", u"tables/{id}/rematch", Route::Token, api::rematch},
    {"POST", u"tables/{id}/resign", Route::Token, api::resign},
    {"POST", u"tables/{id}/choice", Route::Token, api::choose},
    {"POST", u"tables/{id}/hint", Route::Token, api::hint},
    {"POST", u"tables/{id}/seats", Route::Anyone, api::takeSeat},
    {"DELETE", u"tables/{id}/seats/{mark}", Route::Token, api::freeSeat},
    {"GET", u"tables/{id}/games", Route::Token, api::listGames},
    {"GET", u"tables/{id}/events", Route::Anyone, api::watchTable},
    {"POST", u"tournaments", Route::Anyone, api::createTournament},
    {"GET", u"tournaments/{id}", Route::Anyone, api::readTournament},
    {"GET", u"tournaments/{id}/events", Route::Anyone, api::watchTournament},
    {"POST", u"tournaments/{id}/players", Route::Anyone, api::enterPlayer},
    {"DELETE", u"tournaments/{id}/players/{player}", Route::Token, api::withdrawPlayer},
    {"POST", u"tournaments/{id}/rounds", Route::Token, api::startRound},
    {"POST", u"tournaments/{id}/results", Route::Token, api::decidePairing},
    {"POST", u"tournaments/{id}/finish", Route::Token, api::finishTournament},
    {"POST", u"analysis", Route::Anyone, api::analysePosition},
    {"GET", u"openapi.json", Route::Anyone, description},
    {"GET", u"health", Route::Anyone, health},
}};

using Segments = QList<QStringView>;

bool matches(const Route& route, const Segments& segments) {
    return std::ranges::equal(
        route.path.split(u'/'), segments, [](QStringView wanted, QStringView given) {
            return wanted.startsWith(u'{') ? !given.isEmpty() : wanted == given;
        });
}

/// The route for the request; if there is none, it has been answered.
const Route* routeOf(const Exchange& exchange, const Segments& segments) {
    const QByteArray method = exchange.request.isRead() ? "GET"_ba : exchange.request.method;
    QByteArrayList allowed;
    for (const Route& route : routes) {
        if (!matches(route, segments)) {
            continue;
        }
        if (route.method == method) {
            return &route;
        }
        allowed += route.method == "GET" ? "GET, HEAD"_ba : route.method.toByteArray();
    }
    if (allowed.isEmpty()) {
        exchange.notFound();
    } else {
        exchange.wrongMethod(allowed.join(", "));
    }
    return nullptr;
}

Refusable<> findSubject(ApiCall& call, const Segments& segments) {
    if (segments.size() < 2) {
        return {};
    }
    call.item = segments.value(3).toString();
    if (segments.front() == u"tournaments") {
        const auto tournament = call.lobby.findTournament(segments[1].toString());
        call.tournament = tournament.value_or(nullptr);
        return refusalIn(tournament);
    }
    const auto table = call.lobby.find(segments[1].toString());
    call.table = table.value_or(nullptr);
    return refusalIn(table);
}

bool readToken(ApiCall& call) {
    const QByteArray token = call.token();
    if (token.isEmpty()) {
        call.fail({401, "no-token",
                   call.words().translate("Service",
                                          "Send your token as “Authorization: Bearer TOKEN”.")});
        return false;
    }
    const auto holder = call.holderOf(token);
    call.sender = holder.value_or(Sender{});
    return holder.has_value();
}

// The body is JSON whatever its Content-Type, so that `curl -d` works as it is.
bool readBody(ApiCall& call) {
    if (call.request.method != "POST" || call.request.body.trimmed().isEmpty()) {
        return true;
    }
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(call.request.body, &error);
    if (document.isNull()) {
        call.fail({400, "bad-json",
                   //: %1 is the cause, %2 a number.
                   call.words()
                       .translate("Service", "The body is not JSON: %1, at byte %2.")
                       .arg(error.errorString())
                       .arg(error.offset)});
    } else if (!document.isObject()) {
        call.fail({422, "bad-field",
                   call.words().translate("Service", "The body must be a JSON object.")});
    }
    call.body = document.object();
    return document.isObject();
}

} // namespace

void routeApi(const Exchange& exchange) {
    const QStringView path = exchange.request.path;
    const Segments segments =
        path.startsWith(apiRoot) ? path.mid(apiRoot.size()).split(u'/') : Segments{};
    const Route* route = routeOf(exchange, segments);
    if (!route) {
        return;
    }
    ApiCall call{exchange};
    if (const auto found = findSubject(call, segments); !found) {
        exchange.refuse(found.error());
        return;
    }
    if ((route->access == Route::Anyone || readToken(call)) && readBody(call)) {
        route->answer(call);
    }
}

} // namespace gato::service
