#include "service/page/visit.h"

#include "service/secrets.h"

#include <algorithm>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

/// The table that a browser last looked at by its link, where it may be only watching.
constexpr QByteArrayView watchedCookie = "gato-table";

std::optional<QString> tableLeftFor(const Exchange& exchange, const QByteArray& key) {
    const auto tag = exchange.request.queryField(u"from"_s);
    if (!tag) {
        return std::nullopt;
    }
    QStringList known{QString::fromLatin1(exchange.request.cookies(watchedCookie).value(0))};
    for (const Membership& membership :
         exchange.lobby.membershipsOf(key).value_or(std::vector<Membership>{})) {
        known += membership.tableId;
    }
    const auto found = std::ranges::find(known, *tag, tagOfTable);
    return found != known.end() && exchange.lobby.find(*found) ? std::optional{*found}
                                                               : std::nullopt;
}

} // namespace

Visit Visit::of(const Exchange& exchange, Site& site) {
    const auto cookies = exchange.request.cookies("gato");
    const auto cookie = std::ranges::find_if(cookies, isToken);
    const bool hasCookie = cookie != cookies.end();
    const QByteArray token = hasCookie ? *cookie : newToken();
    const QByteArray key = keyOf(token);
    const Hosting hosting = exchange.lobby.hosting();
    const QString ownId = ownTableId(token);
    const QString usualId =
        tableLeftFor(exchange, key).value_or(hosting.commonTable.value_or(ownId));
    const QString id = exchange.request.queryField(u"table"_s).value_or(usualId);
    return {exchange, site, token, key, hasCookie, id, id == ownId && hosting.visitorsMakeTables()};
}

QString Visit::address() const {
    return isOwnTable ? u"game.html"_s : link();
}

QString Visit::linkTo(const QString& id) const {
    return id == lobby.hosting().commonTable ? u"game.html"_s : u"game.html?table="_s + id;
}

LinkFields Visit::wayBack() const {
    return address() == u"game.html" ? LinkFields{} : LinkFields{{u"from"_s, tagOfTable(tableId)}};
}

QJsonObject Visit::withLinks(QJsonObject view) const {
    view[u"toTable"] = address();
    view[u"toGames"] = addressOf(u"games.html"_s, wayBack());
    return view;
}

BrowsersTables Visit::tables() const {
    BrowsersTables known;
    const auto memberships = hasCookie ? lobby.membershipsOf(key) : std::vector<Membership>{};
    for (const Membership& membership : memberships.value_or(std::vector<Membership>{})) {
        if (known.name.isEmpty()) {
            known.name = membership.name;
        }
        if (const auto table = lobby.find(membership.tableId)) {
            const TableState& state = (*table)->state();
            const Sender browser = state.senderFor(key);
            const bool isThere = browser.isOwner || state.guestMarkOf(browser);
            (isThere ? known.present : known.former).push_back(*table);
        }
    }
    return known;
}

TableState Visit::firstState() const {
    Lineup lineup = againstComputer(2, Level::Random);
    lineup.front().name = tables().name;
    TableState state = TableState::start(Game{}, lineup).value_or(TableState::classic());
    state.ownerKey = key;
    return state;
}

bool Visit::isYetToBeMade(const Refusable<TablePointer>& table) const {
    return isOwnTable && !table && table.error() == Refusal{TableError::NoSuchTable};
}

RuleWishes::FieldReader Visit::fieldReader() const {
    auto fields = request.queryFields();
    for (const auto& [name, value] : request.formFields()) {
        fields[name] = value;
    }
    return [fields](const QString& key) {
        return fields.contains(key) ? std::optional{fields[key]} : std::nullopt;
    };
}

// Every Gato on a host takes any token as it is, because cookies ignore ports and a new one would
// unseat.
void Visit::send(http::Response response) const {
    response.headers.add("Set-Cookie", lastingCookie("gato", token));
    if (response.status == 200 && request.queryField(u"table"_s) && lobby.find(tableId)) {
        response.headers.add("Set-Cookie", lastingCookie(watchedCookie, tableId.toLatin1()));
    }
    responder.send(response);
}

void Visit::redirect(const QString& address) const {
    send(http::Response::redirect(303, address.toLatin1()));
}

void Visit::explain(const Refusal& refusal) const {
    Problem problem = problemOf(refusal, words());
    if (const auto days = lobby.hosting().keepDays;
        days && refusal == Refusal{TableError::NoSuchTable}) {
        problem.detail = words().translate(
            "Page",
            "There is no such table. Its host closed it, or it expired after %n day(s) without "
            "play. Ask for a new link, or start a game of your own.",
            nullptr, *days);
    }
    fail(problem);
}

QByteArray lastingCookie(QByteArrayView name, const QByteArray& value) {
    return name.toByteArray() + '=' + value + "; Max-Age=34560000; HttpOnly; SameSite=Lax";
}

bool waitsFor(const TableState& state, const QByteArray& key) {
    const Sender browser = state.senderFor(key);
    return state.isTurnOf(browser) && std::ranges::any_of(state.seats, [&](const Seat& seat) {
               return (seat.player.isHuman() || seat.player.isGuest()) &&
                      !browser.actsFor(seat.player);
           });
}

} // namespace gato::service
