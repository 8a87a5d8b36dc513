#include "service/page/tournament/tournament_view.h"

#include "record/names.h"
#include "service/page/board_view.h"
#include "service/page/site.h"
#include "service/page/templates.h"
#include "service/secrets.h"
#include "wording/cross_table.h"
#include "wording/tournament_words.h"

#include <algorithm>
#include <cmath>

namespace gato::service {

using namespace Qt::StringLiterals;

using namespace std::chrono_literals;

namespace {

/// Pages are told of moves no more often than this.
constexpr auto timeOfWall = 400ms;

QJsonObject optionOf(const QString& code, const QString& text, bool isChosen) {
    return {{u"code"_s, code}, {u"text"_s, text}, {u"chosen"_s, isChosen}};
}

QJsonArray standingsView(const Tournament& tournament, const Entrant* own, const Wording& words) {
    QJsonArray rows;
    for (const Placing& placing : standingsOf(tournament)) {
        rows.append(QJsonObject{{u"rank"_s, placing.rank},
                                {u"who"_s, entrantName(words, *placing.entrant)},
                                {u"points"_s, pointsText(placing.halves)},
                                {u"isOwn"_s, placing.entrant == own},
                                {u"hasLeft"_s, placing.entrant->hasLeft}});
    }
    return rows;
}

QJsonArray podiumIn(const QJsonArray& standings) {
    constexpr int steps = 3;
    constexpr int mostOnIt = 6;
    QJsonArray podium;
    for (const auto& row : standings) {
        if (row[u"rank"_s].toInt() <= steps && podium.size() < mostOnIt) {
            podium.append(row);
        }
    }
    return podium;
}

QJsonObject planForm(const Tournament& tournament, const Wording& words) {
    QJsonArray clocks;
    for (const Clock& clock : tournament.plan.clocksToOffer()) {
        clocks += optionOf(codeOf(clock), words.clock(clock), clock == tournament.plan.clock);
    }
    return {{u"clocks"_s, clocks},
            {u"rounds"_s, tournament.rounds()},
            {u"mostRounds"_s, Plan::mostRounds},
            {u"length"_s, lengthText(words, tournament.plan)}};
}

/// The latest first. Only one round's are listed at a time.
QJsonArray resultsForm(const Tournament& tournament, int round, const Wording& words) {
    QJsonArray pairings;
    for (const Pairing& pairing : tournament.pairings) {
        if (pairing.round != round || pairing.isBye()) {
            continue;
        }
        QJsonArray results;
        for (const Halves& halves : resultsUnder(tournament.plan)) {
            results += optionOf(u"%1-%2"_s.arg(halves[0]).arg(halves[1]), resultText(halves),
                                pairing.isDecided && halves == pairing.halves);
        }
        pairings.append(QJsonObject{{u"table"_s, pairing.table},
                                    {u"pairing"_s, pairingText(words, tournament, pairing)},
                                    {u"results"_s, results}});
    }
    return pairings;
}

QJsonObject organiserView(const Tournament& tournament, const Visit& visit,
                          const TournamentExtras& extras) {
    const Wording& words = visit.words();
    const auto address = [&](const LinkFields& more) {
        return tournamentAddress(tournament.id, visit.lobby.hosting(), more);
    };
    QJsonArray players;
    for (const Entrant& entrant : tournament.entrants) {
        players.append(QJsonObject{{u"player"_s, entrant.player.id},
                                   {u"who"_s, entrant.player.name},
                                   {u"mayRemove"_s, !entrant.hasLeft && !tournament.end},
                                   {u"mayMove"_s, entrant.player.isPerson() && !tournament.end}});
    }
    QJsonArray levels;
    for (const Level level : allLevels) {
        levels += optionOf(codeOf(level), words.level(level), level == usualLevel);
    }
    const int asked = visit.request.queryField(u"results"_s).value_or(QString{}).toInt();
    const int shown = asked > 0 ? asked : tournament.round();
    QJsonArray rounds;
    for (int round = 1; round <= tournament.round(); ++round) {
        rounds.append(QJsonObject{
            {u"link"_s, address({{u"results"_s, QString::number(round)}}) + u"#results"_s},
            {u"name"_s, round},
            {u"chosen"_s, round == shown}});
    }
    QJsonObject view{
        {u"nextRound"_s, tournament.end || tournament.isRoundInPlay()
                             ? QString{}
                             : nextRoundLabel(words, tournament)},
        {u"planForm"_s, tournament.isOpen() ? planForm(tournament, words) : QJsonValue{false}},
        {u"players"_s, players},
        {u"levels"_s, levels},
        {u"resultRounds"_s, rounds},
        {u"showsResults"_s, asked > 0},
        {u"pairings"_s, resultsForm(tournament, shown, words)},
        {u"isDoorOpen"_s, tournament.isDoorOpen}};
    if (const Entrant* moved = tournament.entrant(extras.passFor)) {
        view[u"passText"] = passText(words, *moved);
        view[u"passLink"] = address({{u"pass"_s, extras.passSecret}});
        view[u"passCode"] = addressOf(
            u"qr.svg"_s, {{u"tournament"_s, tournament.id}, {u"pass"_s, extras.passSecret}});
    }
    return view;
}

QString goOnLabel(const Tournament& tournament, const QString& pass, const Wording& words) {
    const auto one =
        std::ranges::find(tournament.entrants, keyOf(pass.toLatin1()), &Entrant::passKey);
    return one == tournament.entrants.end()
               ? words.translate("Page", "Go on with this phone")
               : words.translate("Page", "Continue as %1").arg(entrantName(words, *one));
}

} // namespace

QString tournamentAddress(const QString& id, const Hosting& hosting, const LinkFields& more) {
    return addressOf(u"tournament.html"_s,
                     (id == hosting.commonTournament ? LinkFields{} : LinkFields{{u"id"_s, id}}) +
                         more);
}

QString BoardWalls::htmlOf(const DirectorPointer& director, const Visit& visit) {
    const Tournament& tournament = director->state();
    const QString name =
        tournament.id + visit.words().language() + QString::number(tournament.round());
    if (const Wall* wall = walls_.object(name);
        wall && wall->director.lock() == director &&
        (wall->version == director->version() || !wall->fresh.hasExpired())) {
        return wall->html;
    }
    QJsonArray boards;
    for (const Pairing& pairing : tournament.latestPairings()) {
        if (const TablePointer table = director->tableOf(pairing)) {
            boards.append(
                QJsonObject{{u"table"_s, pairing.table},
                            {u"pairing"_s, pairingText(visit.words(), tournament, pairing)},
                            {u"isDecided"_s, pairing.isDecided},
                            {u"mini"_s, miniBoardView(table->state().game())}});
        }
    }
    const int columns =
        static_cast<int>(std::ceil(std::sqrt(1.4 * static_cast<double>(boards.size()))));
    const QJsonObject view{{u"boards"_s, boards},
                           {u"across"_s, std::min<qsizetype>(columns, boards.size())}};
    QString html = QString::fromUtf8(renderPage(u"board_wall"_s, visit.words(), view));
    walls_.insert(name, new Wall{director, director->version(), QDeadlineTimer{timeOfWall}, html});
    return html;
}

QJsonObject tournamentView(const DirectorPointer& director, const Visit& visit,
                           const TournamentExtras& extras) {
    const Tournament& tournament = director->state();
    const Wording& words = visit.words();
    const Hosting hosting = visit.lobby.hosting();
    const Entrant* own = tournament.entrantAmong(visit.device.ids());
    const bool isIn = own && !own->hasLeft;
    const bool isOrganiser = Orderer::among(visit.device.ids(), tournament).isOrganiser;
    const Pairing* pairing =
        isIn ? tournament.pairingOf(own->player.id, tournament.round()) : nullptr;
    const QString pass = visit.request.queryField(u"pass"_s).value_or(QString{});
    const bool mayEnter = !isIn && !tournament.end && (tournament.isDoorOpen || isOrganiser);
    const bool isTurnedAway = !own && !tournament.end && !mayEnter && pass.isEmpty();
    const QJsonArray standings = standingsView(tournament, own, words);
    const auto address = [&](const LinkFields& more) {
        return tournamentAddress(tournament.id, hosting, more);
    };
    LinkFields shown;
    for (const QString& field : {u"view"_s, u"results"_s, u"pass"_s}) {
        if (const auto value = visit.request.queryField(field)) {
            shown.append({field, *value});
        }
    }
    return visit.withLinks({
        {u"address"_s, address(shown)},
        {u"link"_s, address({})},
        {u"tournamentId"_s, tournament.id},
        {u"title"_s, words.translate("Page", "Tournament")},
        {u"summary"_s, planText(words, tournament.plan)},
        {u"statusText"_s, tournamentStatus(words, tournament)},
        {u"ownStatus"_s, own            ? entrantStatus(words, tournament, *own)
                         : isTurnedAway ? words.refusal(TableError::DoorClosed)
                                        : QString{}},
        {u"toBoard"_s, pairing && !pairing->isDecided ? visit.linkTo(pairing->table) : QString{}},
        {u"notice"_s, extras.notice},
        {u"question"_s, extras.question ? QJsonValue{*extras.question} : false},
        {u"mayEnter"_s, mayEnter && pass.isEmpty()},
        {u"pass"_s, pass},
        {u"goOnHere"_s, goOnLabel(tournament, pass, words)},
        {u"rememberedName"_s, visit.device.playing().name},
        {u"maxNameLength"_s, maxNameLength},
        {u"leaver"_s, isIn && !tournament.end ? own->player.id : QString{}},
        {u"isOpen"_s, tournament.isOpen()},
        {u"isOver"_s, tournament.end.has_value()},
        {u"hasBegun"_s, tournament.round() > 0},
        {u"showsCode"_s, tournament.isDoorOpen && !tournament.end},
        {u"standings"_s, standings},
        {u"podium"_s,
         tournament.end && tournament.round() > 0 ? podiumIn(standings) : QJsonArray{}},
        {u"tieBreak"_s, tieBreakText(words)},
        {u"wall"_s, tournament.end ? QString{} : visit.site.walls.htmlOf(director, visit)},
        {u"toPuzzles"_s,
         hosting.givesAdvice ? addressOf(u"puzzle.html"_s, {{u"in"_s, u"1"_s}}) : QString{}},
        {u"toProjector"_s, address({{u"view"_s, u"projector"_s}})},
        {u"toPrint"_s, address({{u"view"_s, u"print"_s}})},
        {u"toCsv"_s, address({{u"view"_s, u"csv"_s}})},
        {u"toSgf"_s, address({{u"view"_s, u"sgf"_s}})},
        {u"organiser"_s,
         isOrganiser ? organiserView(tournament, visit, extras) : QJsonValue{false}},
    });
}

QJsonObject newTournamentView(const Visit& visit) {
    const Wording& words = visit.words();
    QJsonArray games;
    for (const Rules& rules : Plan::usualGames()) {
        games += optionOf(codeOf(rules), words.title(rules), rules == Rules::four());
    }
    QJsonArray times;
    for (const int minutes : Plan::usualMinutes) {
        times += optionOf(QString::number(minutes), minutesText(words, minutes),
                          minutes == Plan::minutesOfLesson);
    }
    QJsonArray earlier;
    StoredTournaments stored = visit.lobby.store().tournaments();
    for (const QString& id :
         visit.device.people.empty() ? QStringList{} : stored.latestOf(visit.device.playing().id)) {
        if (const auto tournament = stored.load(id)) {
            earlier.append(QJsonObject{{u"to"_s, tournamentAddress(id, visit.lobby.hosting())},
                                       {u"game"_s, words.name(tournament->plan.rules)},
                                       {u"howFar"_s, tournamentStatus(words, *tournament)}});
        }
    }
    return visit.withLinks({{u"games"_s, games}, {u"times"_s, times}, {u"earlier"_s, earlier}});
}

QJsonObject crossTableView(const Tournament& tournament, const Visit& visit) {
    const Wording& words = visit.words();
    QJsonArray rows;
    for (const QStringList& row : crossTableOf(words, tournament)) {
        rows.append(QJsonObject{{u"cells"_s, QJsonArray::fromStringList(row)}});
    }
    const QJsonValue headings = rows.takeAt(0)[u"cells"_s];
    return {{u"summary"_s, planText(words, tournament.plan)},
            {u"statusText"_s, tournamentStatus(words, tournament)},
            {u"headings"_s, headings},
            {u"rows"_s, rows},
            {u"tieBreak"_s, tieBreakText(words)}};
}

} // namespace gato::service
