// Answers `tournament.html`, in each of its views.
#include "service/page/page_routes.h"
#include "service/page/question.h"
#include "service/page/site.h"
#include "service/page/templates.h"
#include "service/secrets.h"
#include "wording/cross_table.h"
#include "wording/tournament_words.h"

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

QString formText(const Visit& visit, const QString& field) {
    return visit.request.formField(field).value_or(QString{});
}

/// Empty for a browser that is at none.
QString tournamentIdOf(const Visit& visit) {
    return visit.request.queryField(u"id"_s).value_or(
        visit.lobby.hosting().commonTournament.value_or(QString{}));
}

bool isAtNone(const Visit& visit) {
    return tournamentIdOf(visit).isEmpty() && visit.lobby.hosting().visitorsMakeTables();
}

void sendPage(const Visit& visit, const QString& name, const QJsonObject& view) {
    visit.send(pageResponse(200, renderPage(name, visit.words(), view)));
}

void sendFile(const Visit& visit, const QByteArray& suffix, const QByteArray& type,
              const Refusable<QByteArray>& bytes) {
    if (!bytes) {
        visit.refuse(bytes.error());
        return;
    }
    auto response = http::Response::of(200, type, *bytes);
    response.headers.add("Content-Disposition",
                         "attachment; filename=\"tournament." + suffix + '"');
    response.headers.add("Cache-Control", "no-store");
    response.headers.add("X-Content-Type-Options", "nosniff");
    visit.send(response);
}

void show(const Visit& visit, const DirectorPointer& director,
          const TournamentExtras& extras = {}) {
    const Tournament& tournament = director->state();
    const QString view = visit.request.queryField(u"view"_s).value_or(QString{});
    if (view == u"csv") {
        sendFile(visit, "csv", "text/csv; charset=utf-8", crossTableCsv(visit.words(), tournament));
    } else if (view == u"sgf") {
        sendFile(visit, "sgf", "application/x-go-sgf", director->sgf());
    } else if (view == u"print") {
        sendPage(visit, u"cross_table"_s, crossTableView(tournament, visit));
    } else {
        sendPage(visit, view == u"projector" ? view : u"tournament"_s,
                 tournamentView(director, visit, extras));
    }
}

void create(const Visit& visit) {
    const Rules rules = parseRulesCode(formText(visit, u"game"_s)).value_or(Rules::four());
    const int minutes =
        std::clamp(formText(visit, u"minutes"_s).toInt(), 0, Plan::usualMinutes.back());
    const bool hasSwap2 = rules.isGomoku() && visit.request.formField(u"swap2"_s);
    const auto made = visit.lobby.createTournament(
        Plan::proposed(rules, hasSwap2, std::chrono::minutes{minutes}), visit.device);
    made ? visit.redirect(tournamentAddress((*made)->state().id, visit.lobby.hosting()))
         : visit.refuse(made.error());
}

/// Nothing for an action that is no order.
std::optional<Order> orderIn(const Visit& visit, const QString& action,
                             const Tournament& tournament, const QString& secret) {
    const auto text = [&](const QString& field) { return formText(visit, field); };
    const QString player = text(u"player"_s);
    Plan plan = tournament.plan;
    plan.rounds = text(u"rounds"_s).toInt();
    plan.clock = parseClock(text(u"clock"_s)).value_or(plan.clock);
    const QStringList halves = text(u"result"_s).split(u'-');
    const std::map<QString, Order> orders{
        {u"start"_s, order::NextRound{newTableId, true}},
        {u"finish"_s, order::Finish{}},
        {u"open-door"_s, order::OpenDoor{true}},
        {u"close-door"_s, order::OpenDoor{false}},
        {u"plan"_s, order::Replan{plan}},
        {u"add-cat"_s,
         order::Enter{Player::computer(parseCode<Level>(text(u"level"_s)).value_or(usualLevel))}},
        {u"rename"_s, order::Rename{player, text(u"name"_s)}},
        {u"remove"_s, order::Withdraw{player}},
        {u"move"_s, order::OfferPass{player, keyOf(secret.toLatin1())}},
        {u"decide"_s, order::Decide{text(u"table"_s), halves.size() == 2 ? Halves{halves[0].toInt(),
                                                                                  halves[1].toInt()}
                                                                         : Halves{-1, -1}}},
    };
    const auto found = orders.find(action);
    return found == orders.end() ? std::nullopt : std::optional{found->second};
}

std::optional<QJsonObject> questionAbout(const Visit& visit, const Order& order,
                                         const Tournament& tournament) {
    if (const auto* withdraw = std::get_if<order::Withdraw>(&order)) {
        const Wording& words = visit.words();
        const Entrant* leaver = tournament.entrant(withdraw->id);
        return questionFor(
            visit.request, u"remove"_s,
            leaver == tournament.entrantAmong(visit.device.ids())
                ? Confirmation{leavingWarning(words), words.translate("Page", "Leave")}
                : Confirmation{withdrawalWarning(words, *leaver),
                               words.translate("Page", "Remove")});
    }
    return std::holds_alternative<order::Finish>(order)
               ? questionFor(
                     visit.request, u"finish"_s,
                     {finishWarning(visit.words()), visit.words().translate("Page", "Finish now")})
               : std::nullopt;
}

Refusable<> usePass(const Visit& visit, Director& director) {
    const auto person = visit.lobby.store().people().meetPlayerOn(visit.key());
    const QByteArray key = keyOf(formText(visit, u"pass"_s).toLatin1());
    return person ? director.submit({}, order::UsePass{key, *person}) : refusalIn(person);
}

void post(const Visit& visit, const DirectorPointer& director) {
    const Tournament& tournament = director->state();
    const Orderer orderer = Orderer::among(visit.device.ids(), tournament);
    const QString action = formText(visit, u"action"_s);
    const QString secret = newSecret();
    const auto order = orderIn(visit, action, tournament, secret);
    Refusable<> done;
    if (action == u"enter") {
        done = refusalIn(director->enter(visit.device, formText(visit, u"name"_s)));
    } else if (action == u"go-on") {
        done = usePass(visit, *director);
    } else if (!order) {
        visit.fail({400, "bad-form",
                    visit.words().translate("Service", "The form needs a known action.")});
        return;
    } else if (const auto question = after(tournament, orderer, *order)
                                         ? questionAbout(visit, *order, tournament)
                                         : std::nullopt) {
        show(visit, director, {.question = question});
        return;
    } else {
        done = director->submit(orderer, *order);
    }

    // Whoever pressed Start twice has what they asked for.
    if (!done && done.error() != Refusal{TableError::RoundInPlay}) {
        show(visit, director, {.notice = visit.words().refusal(done.error())});
    } else if (action == u"move") {
        show(visit, director, {.passSecret = secret, .passFor = formText(visit, u"player"_s)});
    } else {
        const auto view = visit.request.queryField(u"view"_s);
        visit.redirect(tournamentAddress(tournament.id, visit.lobby.hosting(),
                                         view ? LinkFields{{u"view"_s, *view}} : LinkFields{}));
    }
}

} // namespace

void visitTournament(const Visit& visit) {
    if (isAtNone(visit)) {
        visit.request.isRead() ? sendPage(visit, u"new_tournament"_s, newTournamentView(visit))
                               : create(visit);
    } else if (const auto director = visit.lobby.findTournament(tournamentIdOf(visit))) {
        visit.request.isRead() ? show(visit, *director) : post(visit, *director);
    } else {
        visit.refuse(director.error());
    }
}

void sendTournamentEvents(const Visit& visit) {
    const auto director = visit.lobby.findTournament(tournamentIdOf(visit));
    director ? visit.site.streams.openForTournament(visit, *director)
             : visit.refuse(director.error());
}

} // namespace gato::service
