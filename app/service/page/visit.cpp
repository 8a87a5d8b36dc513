#include "service/page/visit.h"

#include "service/secrets.h"

#include <algorithm>

namespace gato::service {

using namespace Qt::StringLiterals;

Visit Visit::of(const Exchange& exchange, Site& site) {
    const auto cookies = exchange.request.cookies("gato");
    const auto cookie = std::ranges::find_if(cookies, isToken);
    const bool hasCookie = cookie != cookies.end();
    const QByteArray token = hasCookie ? *cookie : newToken();
    const auto sharedId = exchange.lobby.sharedId();
    const QString ownId = ownTableId(token);
    const QString id = exchange.request.queryField(u"table"_s).value_or(sharedId.value_or(ownId));
    return {exchange, site, token, keyOf(token), hasCookie, id, id == ownId && !sharedId};
}

QString Visit::address() const {
    return isOwnTable ? u"game.html"_s : link();
}

QString Visit::linkTo(const QString& id) const {
    return lobby.sharedId() ? u"game.html"_s : u"game.html?table="_s + id;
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

RuleWishes::FieldReader Visit::queryReader() const {
    return [fields = request.queryFields()](const QString& key) {
        return fields.contains(key) ? std::optional{fields[key]} : std::nullopt;
    };
}

// The cookie has no Path, so it holds under whatever prefix the page was reached. Every Gato on a
// host takes any token as it is, because cookies ignore ports and a new one would unseat.
void Visit::send(http::Response response) const {
    response.headers.add("Set-Cookie",
                         "gato=" + token + "; Max-Age=34560000; HttpOnly; SameSite=Lax");
    responder.send(response);
}

void Visit::redirect(const QString& address) const {
    send(http::Response::redirect(303, address.toLatin1()));
}

void Visit::explain(const Refusal& refusal) const {
    Problem problem = problemOf(refusal, words());
    if (const auto days = lobby.keepDays(); days && refusal == Refusal{TableError::NoSuchTable}) {
        problem.detail = words().translate(
            "Page",
            "There is no such table. Its host closed it, or it expired after %n day(s) without "
            "play. Ask for a new link, or start a game of your own.",
            nullptr, *days);
    }
    fail(problem);
}

bool waitsFor(const TableState& state, const QByteArray& key) {
    const Sender browser = state.senderFor(key);
    return state.isTurnOf(browser) && std::ranges::any_of(state.seats, [&](const Seat& seat) {
               return (seat.player.isHuman() || seat.player.isGuest()) &&
                      !browser.actsFor(seat.player);
           });
}

} // namespace gato::service
