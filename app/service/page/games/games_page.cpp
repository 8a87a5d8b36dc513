// Shows `games.html`: a browser's tables and its past games.
#include "record/codes.h"
#include "service/page/elsewhere.h"
#include "service/page/page_routes.h"
#include "service/page/study/study_address.h"
#include "service/page/templates.h"
#include "service/secrets.h"

#include <algorithm>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

constexpr int gamesOnAPage = 50;

QString pastGamesAddress(const QString& tableId) {
    return u"games.html?table="_s + tableId;
}

/// Whoever is playing, to whom the others on their device are other people.
Sender readerOf(const Visit& visit) {
    return {.people = {visit.device.playing().id}};
}

QJsonObject tableRow(const Visit& visit, const TablePointer& table) {
    const TableState& state = table->state();
    const Wording& words = visit.words();
    const Sender browser = visit.senderAt(state);
    const bool isAnothers =
        state.marksOf(readerOf(visit)).empty() && !state.marksOf(browser).empty();
    return {{u"id"_s, table->id()},
            {u"link"_s, u"game.html?table="_s + table->id()},
            {u"past"_s, pastGamesAddress(table->id())},
            {u"with"_s, words.gameWith(state.rules(), state.lineup(), readerOf(visit))},
            {u"turn"_s, words.status(state, isAnothers ? readerOf(visit) : browser)},
            {u"score"_s, words.score(state)},
            {u"waits"_s, !isAnothers && waitsFor(state, visit.device)},
            {u"closes"_s, !isAnothers && browser.isOwner},
            {u"leaves"_s, !isAnothers && !browser.isOwner}};
}

QJsonArray tableRows(const Visit& visit, std::vector<TablePointer> tables) {
    std::ranges::stable_partition(
        tables, [&](const TablePointer& table) { return waitsFor(table->state(), visit.device); });
    QJsonArray rows;
    for (const TablePointer& table : tables) {
        rows.append(tableRow(visit, table));
    }
    return rows;
}

Refusable<GameQuery> gamesAskedFor(const Visit& visit, bool isOfOneTable) {
    GameQuery query{.people = readerOf(visit).people};
    if (isOfOneTable) {
        const auto table = visit.lobby.find(visit.tableId);
        if (!table) {
            return std::unexpected(table.error());
        }
        query = (*table)->gamesOf(visit.senderAt((*table)->state()));
    }
    query.limit = gamesOnAPage;
    if (const auto before = visit.request.queryField(u"before"_s)) {
        query.before = before->toLongLong();
    }
    return query;
}

QString resultText(const GameSummary& game, const Wording& words) {
    if (game.winner) {
        return words.won(
            words.subject({game.lineup[indexOf(*game.winner)], *game.winner}, game.rules),
            game.ending);
    }
    if (game.isOver()) {
        return words.translate("Page", "A draw.");
    }
    return game.isStudy ? QString{} : words.translate("Page", "Unfinished.");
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

QJsonObject pastGameRow(const Visit& visit, const GameSummary& game) {
    const Wording& words = visit.words();
    //: %1 is a game’s name.
    const QString study = words.translate("Page", "Study: %1");
    const QString with = game.isStudy ? study.arg(words.title(game.rules))
                                      : words.gameWith(game.rules, game.lineup, readerOf(visit));
    return {
        {u"game"_s, game.place},
        {u"with"_s, with},
        {u"result"_s, resultText(game, words)},
        {u"age"_s, ageText(game.startedAt, words)},
        {u"opens"_s,
         game.isStudy ? words.translate("Page", "Open") : words.translate("Page", "Review")},
        {u"review"_s, studyLinkToKept(game.place, game.isOver() && !game.isStudy, visit.wayBack())},
        {u"moves"_s, game.moves.join(u' ')}};
}

/// Those in play are with their tables.
QJsonArray pastGameRows(const Visit& visit, const GameList& list,
                        const std::vector<TablePointer>& tables) {
    QJsonArray rows;
    for (const GameSummary& game : list.games) {
        const auto isItsTable = [&](const TablePointer& table) {
            return table->state().record.place == game.place;
        };
        if (game.isOver() || std::ranges::none_of(tables, isItsTable)) {
            rows.append(pastGameRow(visit, game));
        }
    }
    return rows;
}

QJsonArray tallyRows(const Visit& visit) {
    using enum PersonalResult::Kind;
    const Wording& words = visit.words();
    QJsonArray rows;
    for (const Tally& tally : visit.lobby.store()
                                  .games()
                                  .talliesOf(visit.device.playing().id)
                                  .value_or(std::vector<Tally>{})) {
        rows.append(
            QJsonObject{{u"with"_s, words.gameWith(tally.rules, {tally.rival}, {})},
                        {u"hasStar"_s, tally.rival.isComputer() && tally.of(CleanWin) > 0},
                        {u"won"_s, QString::number(tally.of(CleanWin) + tally.of(HelpedWin))},
                        {u"drawn"_s, QString::number(tally.of(Draw))},
                        {u"lost"_s, QString::number(tally.of(Loss))}});
    }
    return rows;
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
        return words.translate("Page", "Your games are kept on the host’s computer, until you "
                                       "delete them or the host erases you.");
    }
    const int games = StoreLimits{}.gamesOfPerson;
    return QStringList{
        words.translate("Page", "Your latest %n game(s) are kept.", nullptr, games),
        words.translate("Page",
                        "They go %n day(s) after your last visit, and a table as long after it "
                        "last changed; after one day, if nobody has played or been invited.",
                        nullptr, *days),
        words.translate("Page", "This browser can be at %n table(s), and finds them by its cookie.",
                        nullptr, tablesPerBrowser)}
        .join(u' ');
}

} // namespace

void showGames(const Visit& visit, const std::optional<QJsonObject>& question) {
    const bool isOfOneTable = visit.request.queryField(u"table"_s).has_value();
    const auto query = gamesAskedFor(visit, isOfOneTable);
    const auto list =
        query ? visit.lobby.store().games().list(*query) : std::unexpected(query.error());
    if (!list) {
        visit.explain(list.error());
        return;
    }
    const std::vector<TablePointer> tables = visit.tables();
    const auto addressBefore = [&](std::optional<qint64> before) {
        const LinkFields which =
            isOfOneTable ? LinkFields{{u"table"_s, visit.tableId}} : visit.wayBack();
        return addressOf(u"games.html"_s,
                         before ? which + LinkFields{{u"before"_s, QString::number(*before)}}
                                : which);
    };
    const bool isFirstPage = !isOfOneTable && !query->before;
    const QJsonArray tallies = isFirstPage ? tallyRows(visit) : QJsonArray{};
    const QJsonObject view{
        {u"address"_s, addressBefore(query->before)},
        {u"question"_s, question ? QJsonValue{*question} : false},

        {u"isFirstPage"_s, isFirstPage},
        {u"whose"_s, visit.device.people.size() > 1 && !isOfOneTable
                         ? visit.words().person(visit.device.playing())
                         : QString{}},
        {u"tables"_s, isFirstPage ? tableRows(visit, tables) : QJsonArray{}},
        {u"hasTallies"_s, !tallies.isEmpty()},
        {u"tallies"_s, tallies},
        {u"pastGames"_s, pastGameRows(visit, *list, tables)},
        {u"unreadable"_s, unreadableText(static_cast<int>(list->unreadable.size()), visit.words())},
        {u"older"_s, list->next ? addressBefore(list->next) : QString{}},
        {u"keeping"_s, keepingText(visit)}};
    visit.send(pageResponse(200, renderPage(u"games"_s, visit.words(), visit.withLinks(view))));
}

} // namespace gato::service
