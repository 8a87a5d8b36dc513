// Shows `games.html`: a browser's tables and its past games.
#include "record/codes.h"
#include "service/lobby/stored_lobby.h"
#include "service/page/game/game_view.h"
#include "service/page/page_routes.h"
#include "service/page/study/study_address.h"
#include "service/page/templates.h"
#include "service/secrets.h"

#include <algorithm>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

constexpr int latestGamesOfEachTable = 5;
constexpr int gamesOnAPage = 50;

struct PastGame {
    TablePointer table;
    Record record;
};

QString pastGamesAddress(const QString& tableId) {
    return u"games.html?table="_s + tableId;
}

QJsonObject tableRow(const Visit& visit, const TablePointer& table) {
    const TableState& state = table->state();
    const Wording& words = visit.words();
    const Sender viewer = state.senderFor(visit.key);
    Record seated = state.record;
    seated.lineup = state.lineup();
    return {{u"id"_s, table->id()},
            {u"link"_s, u"game.html?table="_s + table->id()},
            {u"past"_s, pastGamesAddress(table->id())},
            {u"with"_s, words.gameWith(seated, viewer)},
            {u"turn"_s, words.status(state, viewer)},
            {u"score"_s, words.score(state)},
            {u"waits"_s, waitsFor(state, visit.key)},
            {u"hosts"_s, viewer.isOwner}};
}

QJsonArray tableRows(const Visit& visit, std::vector<TablePointer> tables) {
    std::ranges::stable_partition(
        tables, [&](const TablePointer& table) { return waitsFor(table->state(), visit.key); });
    QJsonArray rows;
    for (const TablePointer& table : tables) {
        rows.append(tableRow(visit, table));
    }
    return rows;
}

/// A guest gets only those that they played in. The newest come first.
Refusable<std::vector<PastGame>> pastGamesAt(const Visit& visit, const TablePointer& table,
                                             RecordQuery query) {
    const TableState& state = table->state();
    if (!state.senderFor(visit.key).isOwner) {
        query.players = QStringList{Player::guest(visit.key).id};
    }
    ++query.limit; // One may be the game in play.
    auto records = table->live().table.records(query);
    if (!records) {
        return std::unexpected(records.error());
    }
    std::vector<PastGame> games;
    for (Record& record : *records) {
        const bool isInPlay = record.id == state.record.id && !record.game.isOver();
        if (!isInPlay && std::ssize(games) < query.limit - 1) {
            games.push_back({table, std::move(record)});
        }
    }
    return games;
}

Refusable<std::vector<PastGame>> latestGames(const Visit& visit, const BrowsersTables& known,
                                             RecordQuery query) {
    query.limit = latestGamesOfEachTable;
    std::vector<PastGame> games;
    for (const auto& tables : {known.present, known.former}) {
        for (const TablePointer& table : tables) {
            const auto some = pastGamesAt(visit, table, query);
            if (!some) {
                return some;
            }
            games.insert(games.end(), some->begin(), some->end());
        }
    }
    std::ranges::stable_sort(games, [](const PastGame& a, const PastGame& b) {
        return a.record.startedAt > b.record.startedAt;
    });
    games.resize(std::min<std::size_t>(games.size(), gamesOnAPage));
    return games;
}

Refusable<std::vector<PastGame>> gamesOfAskedTable(const Visit& visit, RecordQuery query) {
    const auto table = visit.lobby.find(visit.tableId);
    if (!table) {
        return std::unexpected(table.error());
    }
    query.limit = gamesOnAPage;
    if (const auto before = visit.request.queryField(u"before"_s)) {
        query.before = before->toLongLong();
    }
    return pastGamesAt(visit, *table, query);
}

QString resultText(const Record& record, const Wording& words) {
    if (const auto winner = record.game.winner()) {
        const QString who = words.subject({record.holder(*winner), *winner});
        const QString cause = words.cause(record.game);
        return cause.isEmpty() ? words.translate("Page", "%1 won.").arg(who)
                               : words.translate("Page", "%1 won %2.").arg(who, cause);
    }
    return record.game.isOver() ? words.translate("Page", "A draw.")
                                : words.translate("Page", "Unfinished.");
}

// A server doesn't know the reader's time zone, so it can't name the day.
QString ageText(const QDateTime& then, const Wording& words) {
    constexpr int secondsInDay = 24 * 60 * 60;
    if (!then.isValid()) {
        return {};
    }
    const int days = static_cast<int>(then.secsTo(QDateTime::currentDateTimeUtc()) / secondsInDay);
    return days < 1 ? words.translate("Page", "Less than a day ago")
                    : words.translate("Page", "%n day(s) ago", nullptr, days);
}

QJsonObject pastGameRow(const Visit& visit, const PastGame& game) {
    const Wording& words = visit.words();
    const Sender viewer = game.table->state().senderFor(visit.key);
    QStringList moves;
    for (const Cell cell : game.record.game.moves()) {
        moves.append(codeOf(cell));
    }
    return {{u"id"_s, game.table->id()},
            {u"game"_s, game.record.id},
            {u"past"_s, pastGamesAddress(game.table->id())},
            {u"with"_s, words.gameWith(game.record, viewer)},
            {u"result"_s, resultText(game.record, words)},
            {u"age"_s, ageText(game.record.startedAt, words)},
            {u"review"_s,
             studyLinkFor(game.record, viewer, {{u"from"_s, tagOfTable(game.table->id())}})},
            {u"moves"_s, moves.join(u' ')},
            {u"hosts"_s, viewer.isOwner}};
}

QString unreadableText(int games, const Wording& words) {
    return games == 0
               ? QString{}
               : words.translate("Page", "%n damaged game(s) can’t be shown.", nullptr, games);
}

QString keepingText(const Visit& visit) {
    const Wording& words = visit.words();
    const auto days = visit.lobby.hosting().keepDays;
    if (!days) {
        return words.translate("Page", "Games are kept on the host’s computer, until the host "
                                       "deletes them.");
    }
    return words
        .translate("Page",
                   "A table and its latest %1 games are kept for %n day(s) after it last changed; "
                   "for one day, if nobody has played or been invited. This browser can be at %2 "
                   "tables, and finds them by its cookie.",
                   nullptr, *days)
        .arg(recordsPerTable)
        .arg(tablesPerBrowser);
}

} // namespace

void showGames(const Visit& visit, const std::optional<QJsonObject>& question) {
    const bool isOfOneTable = visit.request.queryField(u"table"_s).has_value();
    const BrowsersTables known = visit.tables();
    int unreadable = 0;
    const RecordQuery query{.onUnreadable = [&](qint64) { ++unreadable; }};
    const auto games =
        isOfOneTable ? gamesOfAskedTable(visit, query) : latestGames(visit, known, query);
    if (!games) {
        visit.explain(games.error());
        return;
    }
    QJsonArray past;
    for (const PastGame& game : *games) {
        past.append(pastGameRow(visit, game));
    }
    const QString address = isOfOneTable ? pastGamesAddress(visit.tableId)
                                         : addressOf(u"games.html"_s, visit.wayBack());
    const bool hasOlder = isOfOneTable && std::ssize(*games) == gamesOnAPage;
    const auto waiting = std::ranges::count_if(known.present, [&](const TablePointer& table) {
        return waitsFor(table->state(), visit.key);
    });
    const QJsonObject view{
        {u"address"_s, address},
        {u"question"_s, question ? QJsonValue{*question} : false},
        {u"waitingGames"_s, waitingView(static_cast<int>(waiting), visit.words())},
        {u"ofOneTable"_s, isOfOneTable},
        {u"tables"_s, isOfOneTable ? QJsonArray{} : tableRows(visit, known.present)},
        {u"pastGames"_s, past},
        {u"unreadable"_s, unreadableText(unreadable, visit.words())},
        {u"older"_s,
         hasOlder ? address + u"&before="_s + QString::number(games->back().record.id) : QString{}},
        {u"keeping"_s, keepingText(visit)}};
    visit.send(pageResponse(200, renderPage(u"games"_s, visit.words(), visit.withLinks(view))));
}

} // namespace gato::service
