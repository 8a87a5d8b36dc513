// Does what a form posted to `games.html` asks. One that comes twice finds its work done.
#include "service/page/page_routes.h"
#include "service/page/question.h"
#include "service/page/site.h"

#include <map>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

/// What a form would do, and what to ask first.
struct Errand {
    QString cost; ///< To others, as a warning.
    Confirmation question;
    std::function<Refusable<>()> run;
};

Refusable<TablePointer> tableInForm(const Visit& visit) {
    return visit.lobby.find(visit.request.formField(u"table"_s).value_or(QString{}));
}

QString costOfWalkingOut(const Visit& visit, const TablePointer& table) {
    const TableState& state = table->state();
    return visit.words().warning(consequencesOf(state, visit.senderAt(state), command::WalkOut{}),
                                 state.rules());
}

Refusable<Errand> leaving(const Visit& visit) {
    const auto table = tableInForm(visit);
    if (!table) {
        return std::unexpected(table.error());
    }
    return Errand{
        costOfWalkingOut(visit, *table),
        {visit.words().translate("Page", "Leave this table? Someone else may take your seat."),
         visit.words().translate("Page", "Leave")},
        [table = *table, sender = visit.senderAt((*table)->state())] {
            const auto mark = table->state().guestMarkOf(sender);
            return mark ? table->live().table.submit(sender, command::Free{*mark}) : Refusable<>{};
        }};
}

Refusable<Errand> closing(const Visit& visit) {
    const auto table = tableInForm(visit);
    if (!table || !visit.senderAt((*table)->state()).isOwner) {
        return std::unexpected(table ? TableError::NotOwner : table.error());
    }
    return Errand{
        costOfWalkingOut(visit, *table),
        {visit.words().translate(
             "Page",
             "Close this table? Its link and its score go with it. Everyone keeps their games."),
         visit.words().translate("Page", "Close the table")},
        [&visit, table = *table] {
            return visit.lobby.close(table, visit.senderAt(table->state()));
        }};
}

/// The place of the game that has `id` among those of `query`, which is about one table.
std::optional<qint64> placeOfGame(const Visit& visit, GameQuery query, qint64 id) {
    query.limit = 1;
    query.before = std::min(id, std::numeric_limits<qint64>::max() - 1) + 1;
    const auto found = visit.lobby.store().games().list(query).value_or(GameList{}).games;
    return !found.empty() && found.front().id == id ? std::optional{found.front().place}
                                                    : std::nullopt;
}

// The list of one table has the games of everyone on the device, by their ids there too.
Refusable<Errand> deleting(const Visit& visit) {
    qint64 place = visit.request.formField(u"game"_s).value_or(QString{}).toLongLong();
    QStringList people{visit.device.playing().id};
    if (const auto table = visit.lobby.find(visit.fieldReader()(u"table"_s).value_or(QString{}))) {
        const GameQuery query = (*table)->gamesOf(visit.senderAt((*table)->state()));
        people = query.people;
        place = placeOfGame(visit, query, place).value_or(place);
    }
    return Errand{
        {},
        {visit.words().translate("Page", "Delete this game from your list, with your notes on it? "
                                         "The others keep it, and the score stays."),
         visit.words().translate("Page", "Delete")},
        [&visit, people, place] { return visit.lobby.store().games().remove(people, place); }};
}

// Someone who agreed before the clock started is asked again.
std::optional<QJsonObject> questionAbout(const Visit& visit, const QString& action,
                                         const Errand& errand) {
    return questionFor(
        visit.request, errand.cost.isEmpty() ? action : action + u" resign"_s,
        {(errand.cost + u' ' + errand.question.text).trimmed(), errand.question.yes});
}

} // namespace

void postToGames(const Visit& visit) {
    static const std::map<QString, decltype(&leaving)> errands{
        {u"leave"_s, leaving}, {u"close"_s, closing}, {u"delete"_s, deleting}};
    const auto found = errands.find(visit.request.formField(u"action"_s).value_or(QString{}));
    if (found == errands.end() ||
        !(visit.request.formField(u"table"_s) || visit.request.formField(u"game"_s))) {
        visit.fail({400, "bad-form",
                    visit.words().translate(
                        "Service", "The form needs a table or a game, and a known action.")});
        return;
    }
    const auto errand = found->second(visit);
    if (const auto question = errand ? questionAbout(visit, found->first, *errand) : std::nullopt) {
        showGames(visit, question);
        return;
    }
    if (const auto done = errand ? errand->run() : refusalIn(errand);
        !done && done.error() != Refusal{TableError::NoSuchTable}) {
        visit.explain(done.error());
        return;
    }
    LinkFields samePage;
    for (const QString& field : {u"table"_s, u"before"_s}) {
        if (const auto value = visit.request.queryField(field);
            value && errand && found->second == deleting) {
            samePage.append({field, *value});
        }
    }
    visit.redirect(addressOf(u"games.html"_s, samePage + visit.wayBack()));
}

} // namespace gato::service
