#include "record/names.h"
#include "service/page/page_routes.h"
#include "service/page/people/people_view.h"
#include "service/page/question.h"
#include "service/page/templates.h"
#include "service/secrets.h"
#include "table/lineups.h"

namespace gato::service {

using namespace Qt::StringLiterals;

// Does what a form posted to `people.html` asks, and answers `continue.html`.

namespace {

QString fieldOf(const Visit& visit, const QString& name) {
    return visit.request.formField(name).value_or(QString{});
}

QString pageLeft(const Visit& visit) {
    const QString page = visit.request.queryField(u"back"_s).value_or(QString{});
    return page == u"puzzle" || page == u"games" ? addressOf(page + u".html"_s, visit.wayBack())
                                                 : visit.address();
}

QString peopleAddress(const Visit& visit, const LinkFields& more = {}) {
    const LinkFields back{{u"back"_s, visit.request.queryField(u"back"_s).value_or(QString{})}};
    return addressOf(u"people.html"_s, more + back + visit.wayBack());
}

/// The table for whoever is playing now: the one in sight or else the latest that seats them, or
/// else one that is nobody's but the browser's. Null if they need a new one.
TablePointer tableForPlayer(const Visit& visit) {
    std::vector<TablePointer> tables = visit.tables();
    std::ranges::stable_partition(
        tables, [&](const TablePointer& table) { return table->id() == visit.tableId; });
    const auto seatsThem = [&](const TablePointer& table) {
        return findPlayer(table->state().lineup(), visit.device.playing().id) != nullptr;
    };
    const auto isFree = [&](const TablePointer& table) {
        return !table->state().expectsGuests() && visit.senderAt(table->state()).isOwner;
    };
    auto found = std::ranges::find_if(tables, seatsThem);
    found = found == tables.end() ? std::ranges::find_if(tables, isFree) : found;
    return found == tables.end() ? nullptr : *found;
}

/// Leaves nobody in another's seat. Gives the visit as it is afterwards.
Refusable<Visit> seatPlayer(const Visit& before) {
    auto visit = Visit::of(before, before.site);
    if (!visit || !visit->lobby.hosting().visitorsMakeTables()) {
        return visit;
    }
    // Someone who is about to join, or only watches, stays where they are.
    if (const auto here = visit->lobby.find(visit->tableId);
        !visit->isOwnTable &&
        (!here || (*here)->state().marksOf(visit->senderAt((*here)->state())).empty())) {
        return visit;
    }
    const TablePointer table = tableForPlayer(*visit);
    visit->tableId = table ? table->id() : newTableId();
    visit->isOwnTable = !table || visit->senderAt(table->state()).isOwner;
    if (visit->isOwnTable) {
        visit->device.home = visit->tableId;
        if (const auto kept = visit->lobby.store().people().keep(visit->device); !kept) {
            return std::unexpected(kept.error());
        }
    }
    if (const auto command =
            table ? handingOver(table->live().table, visit->device.playing()) : std::nullopt) {
        std::ignore = table->live().table.submit(visit->senderAt(table->state()), *command);
    }
    return visit;
}

Refusable<Visit> keepAndPlay(const Visit& visit, const Device& device) {
    const auto kept = visit.lobby.store().people().keep(device);
    return kept ? seatPlayer(visit) : std::unexpected(kept.error());
}

/// Each gives the address to go to next.
using Deed = Refusable<QString> (*)(const Visit&, Device, const Person&);

Refusable<QString> goingTo(const QString& address, const Refusable<>& done) {
    return done ? Refusable<QString>{address} : std::unexpected(done.error());
}

Refusable<QString> choose(const Visit& visit, Device device, const Person& person) {
    device.choose(person.id);
    const auto next = keepAndPlay(visit, device);
    return goingTo(pageLeft(next.value_or(visit)), refusalIn(next));
}

Refusable<Person> personInForm(const Visit& visit, const QString& id) {
    const auto name = checkedName(fieldOf(visit, u"name"_s));
    const Picture picture =
        parseCode<Picture>(fieldOf(visit, u"picture"_s)).value_or(Picture::None);
    return name ? Refusable<Person>{{id, *name, picture}} : std::unexpected(name.error());
}

// A form that comes twice finds its person there.
Refusable<QString> add(const Visit& visit, Device device, const Person& /*playing*/) {
    const auto wanted = personInForm(visit, {});
    if (!wanted) {
        return std::unexpected(wanted.error());
    }
    const QString id = device.welcome(wanted->name, wanted->picture);
    return choose(visit, device, {id});
}

Refusable<QString> rename(const Visit& visit, Device device, const Person& person) {
    auto wanted = personInForm(visit, person.id);
    if (!wanted) {
        return std::unexpected(wanted.error());
    }
    wanted->picture = wanted->picture == Picture::None ? person.picture : wanted->picture;
    device.put(*wanted);
    return goingTo(peopleAddress(visit), visit.lobby.store().people().keep(device));
}

Refusable<QString> forget(const Visit& visit, Device device, const Person& person) {
    device.forget(person.id);
    const auto next = keepAndPlay(visit, device);
    return goingTo(peopleAddress(next.value_or(visit)), refusalIn(next));
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): every deed has this signature.
Refusable<QString> offerLink(const Visit& visit, Device device, const Person& person) {
    StoredPeople people = visit.lobby.store().people();
    const QString secret = newSecret();
    const auto id = person.id.isEmpty() ? people.meetPlayerOn(device.key) : person.id;
    return goingTo(peopleAddress(visit, {{u"code"_s, secret}}),
                   id ? people.offerHandover(*id, keyOf(secret.toLatin1())) : refusalIn(id));
}

Refusable<QString> takeNote(const Visit& visit, Device device, const Person& /*playing*/) {
    device.continued.clear();
    return goingTo(pageLeft(visit), visit.lobby.store().people().keep(device));
}

QByteArray handoverKeyIn(const Visit& visit) {
    return keyOf(secretIn(visit.request.queryField(u"code"_s).value_or(QString{})).toLatin1());
}

} // namespace

void postToPeople(const Visit& visit) {
    static const std::map<QString, Deed> deeds{{u"choose"_s, choose},  {u"add"_s, add},
                                               {u"rename"_s, rename},  {u"forget"_s, forget},
                                               {u"link"_s, offerLink}, {u"seen"_s, takeNote}};
    const Wording& words = visit.words();
    const auto deed = deeds.find(fieldOf(visit, u"action"_s));
    if (deed == deeds.end()) {
        visit.fail({400, "bad-form", words.translate("Service", "The form needs a known action.")});
        return;
    }
    const QString id = fieldOf(visit, u"person"_s);
    const Person* named = visit.device.find(id);
    if (!named && (!id.isEmpty() || deed->second == rename)) {
        showPeople(visit, std::nullopt, words.refusal(TableError::NoSuchPerson));
        return;
    }
    const Person person = named ? *named : visit.device.playing();
    //: %1 is a name.
    const QString warning =
        words
            .translate("Page",
                       "Forget %1 on this device? Their games are kept, but only another device "
                       "that has them, or the host of a shared window, can bring them back.")
            .arg(words.person(person));
    if (const auto question = deed->second == forget
                                  ? questionFor(visit.request, deed->first,
                                                {warning, words.translate("Page", "Forget")})
                                  : std::nullopt) {
        showPeople(visit, question);
    } else if (const auto next = deed->second(visit, visit.device, person)) {
        visit.redirect(*next);
    } else {
        showPeople(visit, std::nullopt, words.refusal(next.error()));
    }
}

// Looking spends nothing, since a chat program looks at every link that it is sent.
void showHandover(const Visit& visit) {
    const Wording& words = visit.words();
    const auto person = visit.lobby.store().people().personOfHandover(handoverKeyIn(visit));
    if (!person) {
        visit.refuse(person.error());
        return;
    }
    const QString called = words.person(*person);
    const QJsonObject view{
        {u"address"_s, handoverAddress(secretIn(*visit.request.queryField(u"code"_s)))},
        {u"picture"_s, codeOf(person->picture)},
        //: %1 is a name.
        {u"text"_s, words.translate("Page", "This device gets the games, puzzles and seats of %1.")
                        .arg(called)},
        //: %1 is a name.
        {u"offer"_s, words.translate("Page", "Continue as %1").arg(called)}};
    visit.send(pageResponse(200, renderPage(u"continue"_s, words, visit.withLinks(view))));
}

void spendHandover(const Visit& visit) {
    if (const auto person =
            visit.lobby.store().people().spendHandover(handoverKeyIn(visit), visit.key())) {
        std::ignore = seatPlayer(visit);
        visit.redirect(u"games.html"_s);
    } else {
        visit.refuse(person.error());
    }
}

} // namespace gato::service
