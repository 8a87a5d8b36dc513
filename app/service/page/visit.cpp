#include "service/page/visit.h"

#include "service/page/elsewhere.h"
#include "service/page/people/people_view.h"
#include "service/secrets.h"

#include <algorithm>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

/// The table that a browser last looked at by its link, where it may be only watching.
constexpr QByteArrayView watchedCookie = "gato-table";

/// Where a browser kept its progress with puzzles, before that was a person's.
constexpr QByteArrayView puzzlesCookie = "gato-puzzles";

// It has no Path, so it holds under whatever prefix the page was reached.
QByteArray cookieOf(QByteArrayView name, const QByteArray& value) {
    return name.toByteArray() + '=' + value +
           (value.isEmpty() ? "; Max-Age=0" : "; Max-Age=34560000") + "; HttpOnly; SameSite=Lax";
}

/// Says whether there was such a cookie, and what it held is now stored.
bool takePuzzlesCookie(const Exchange& exchange, const QByteArray& key) {
    const auto kept = PuzzleProgress::read(exchange.request.cookies(puzzlesCookie).value(0));
    if (kept.text() == PuzzleProgress{}.text()) {
        return false;
    }
    StoredPeople people = exchange.lobby.store().people();
    const auto person = people.meetPlayerOn(key);
    const auto known = person ? people.progressOf(*person) : std::unexpected(person.error());
    return known && people.keepProgress(*person, known->joinedWith(kept));
}

std::optional<QString> tableLeftFor(const Exchange& exchange, const Device& device) {
    const auto tag = exchange.request.queryField(u"from"_s);
    if (!tag) {
        return std::nullopt;
    }
    const QStringList known =
        exchange.lobby.tablesOf(device.ids()).value_or(QStringList{})
        << QString::fromLatin1(exchange.request.cookies(watchedCookie).value(0));
    const auto found = std::ranges::find(known, *tag, tagOfTable);
    return found != known.end() && exchange.lobby.find(*found) ? std::optional{*found}
                                                               : std::nullopt;
}

/// Empty if the browser has closed its own, or forgotten its host, or never had one.
QString ownTableOf(const Exchange& exchange, const Device& device, const QByteArray& token) {
    if (device.people.empty() || !exchange.lobby.hosting().visitorsMakeTables()) {
        return {};
    }
    const QString id = device.home.isEmpty() ? derivedTableId(token) : device.home;
    const auto table = exchange.lobby.find(id);
    const bool isGone = table ? !(*table)->state().senderFor(device).isOwner
                              : table.error() == Refusal{TableError::NoSuchTable};
    return isGone ? QString{} : id;
}

} // namespace

Refusable<Visit> Visit::of(const Exchange& exchange, Site& site) {
    const auto cookies = exchange.request.cookies("gato");
    const auto cookie = std::ranges::find_if(cookies, isToken);
    const bool hasCookie = cookie != cookies.end();
    const QByteArray token = hasCookie ? *cookie : newToken();
    const bool hasTaken = hasCookie && takePuzzlesCookie(exchange, keyOf(token));
    const auto device =
        hasCookie ? exchange.lobby.store().people().visit(keyOf(token)) : Device{keyOf(token)};
    if (!device) {
        return std::unexpected(device.error());
    }
    const Hosting hosting = exchange.lobby.hosting();
    const QString ownId = ownTableOf(exchange, *device, token);
    QString id = exchange.request.queryField(u"table"_s).value_or(QString{});
    if (id.isEmpty()) {
        id = tableLeftFor(exchange, *device).value_or(hosting.commonTable.value_or(ownId));
    }
    return Visit{exchange,  site,     token, *device,
                 hasCookie, hasTaken, id,    id == ownId && hosting.visitorsMakeTables()};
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
    view[u"toLearn"] = addressOf(u"learn.html"_s, wayBack());
    view[u"toGames"] = addressOf(u"games.html"_s, wayBack());
    view[u"toPaste"] = addressOf(u"study.html"_s, wayBack()) + u"#paste"_s;
    addElsewhere(view, elsewhereAmong(tables(), *this), words());
    addWhoPlays(view, device, request.path.mid(1), wayBack(), words());
    return view;
}

Step Visit::firstStep() const {
    return gato::firstStep({Game{}, againstComputer(2, Level::Random)}, device).value();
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

QDate Visit::today() const {
    const QDate day =
        QDate::fromString(QString::fromLatin1(request.cookies("gato-day").value(0)), Qt::ISODate);
    return day.isValid() ? day : QDate::currentDate();
}

// Every Gato on a host takes any token as it is, because cookies ignore ports and a new one would
// unseat.
void Visit::send(http::Response response) const {
    response.headers.add("Set-Cookie", cookieOf("gato", token));
    if (hasTakenPuzzlesCookie) {
        response.headers.add("Set-Cookie", cookieOf(puzzlesCookie, {}));
    }
    if (response.status == 200 && request.queryField(u"table"_s) && lobby.find(tableId)) {
        response.headers.add("Set-Cookie", cookieOf(watchedCookie, tableId.toLatin1()));
    }
    responder.send(response);
}

void Visit::redirect(const QString& address) const {
    send(http::Response::redirect(303, address.toLatin1()));
}

void Visit::redirectIn(const QString& tag, const QString& address) const {
    auto response = http::Response::redirect(303, address.toLatin1());
    response.headers.add("Set-Cookie", cookieOf(languageCookie, tag.toLatin1()));
    send(response);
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

} // namespace gato::service
