#include "service/page/page_routes.h"

#include "service/page/question.h"
#include "service/page/site.h"

#include <map>

#include <QRegularExpression>
#include <QUrl>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

void sendEvents(const Visit& visit) {
    const auto table = visit.lobby.find(visit.tableId);
    if (table || visit.isYetToBeMade(table)) {
        visit.site.streams.open(visit, table.value_or(nullptr));
    } else {
        visit.explain(table.error());
    }
}

QString cookieAdvice(const Wording& words) {
    return words.translate("Page", "Gato needs one cookie to know which seat is yours. Allow "
                                   "cookies for this site, and try again.");
}

/// Leads back to the page that the form was on.
void chooseLanguage(const Visit& visit) {
    const QUrl from{QString::fromLatin1(visit.request.headers.value("Referer"))};
    static const QRegularExpression page{uR"(^[a-z]+\.html$)"_s};
    const QString query = from.hasQuery() ? u'?' + from.query(QUrl::FullyEncoded) : QString{};
    const Language chosen{{visit.request.formField(u"language"_s).value_or(QString{})}};
    visit.redirectIn(chosen.language(),
                     from.fileName().contains(page) ? from.fileName() + query : visit.address());
}

struct PageRoute {
    void (*read)(const Visit&) = nullptr;
    void (*post)(const Visit&) = nullptr;
};

const std::map<QString, PageRoute>& pageRoutes() {
    static const PageRoute game{[](const Visit& visit) { showGame(visit); }, postToGame};
    static const std::map<QString, PageRoute> all{
        {u"/"_s, game},
        {u"/game.html"_s, game},
        {u"/games.html"_s, {[](const Visit& visit) { showGames(visit); }, postToGames}},
        {u"/study.html"_s, {visitStudy, visitStudy}},
        {u"/puzzle.html"_s, {visitPuzzle, visitPuzzle}},
        {u"/learn.html"_s, {showLearning}},
        {u"/language.html"_s,
         {[](const Visit& visit) { visit.redirect(visit.address()); }, chooseLanguage}},
        {u"/tournament.html"_s, {visitTournament, visitTournament}},
        {u"/tournament-events"_s, {sendTournamentEvents}},
        {u"/people.html"_s, {[](const Visit& visit) { showPeople(visit); }, postToPeople}},
        {u"/continue.html"_s, {showHandover, spendHandover}},
        {u"/elsewhere.html"_s, {showElsewhere}},
        {u"/picture.svg"_s, {sendPicture}},
        {u"/games-events"_s, {[](const Visit& visit) { visit.site.streams.openForGames(visit); }}},
        {u"/page-events"_s, {sendEvents}},
        {u"/qr.svg"_s, {sendQrCode}},
    };
    return all;
}

} // namespace

bool routePage(const Exchange& exchange, Site& site) {
    const auto found = pageRoutes().find(exchange.request.path);
    if (found == pageRoutes().end()) {
        return false;
    }
    const PageRoute& route = found->second;
    const auto visitor = Visit::of(exchange, site);
    if (!visitor) {
        exchange.refuse(visitor.error());
        return true;
    }
    const Visit& visit = *visitor;
    if (!visit.hasCookie && visit.request.headers.contains("Gato-Expects-Cookie")) {
        // A browser may leave it out once, and a new one would replace it for good.
        visit.fail({428, "no-cookie", cookieAdvice(visit.words())});
    } else if (visit.request.isRead()) {
        route.read(visit);
    } else if (visit.request.method != "POST" || !route.post) {
        visit.wrongMethod(route.post ? "GET, HEAD, POST" : "GET, HEAD");
    } else if (!visit.hasCookie && isFromOurPage(visit.request)) {
        // The page that the form was on came with a cookie.
        visit.fail({403, "no-cookie", cookieAdvice(visit.words())});
    } else {
        route.post(visit);
    }
    return true;
}

} // namespace gato::service
