#include "service/api/routes.h"

#include "formats/game_json.h"
#include "record/codes.h"
#include "service/lobby/table_json.h"

namespace gato::service::api {

using namespace Qt::StringLiterals;

namespace {

constexpr int usualLimit = 20;
constexpr int largestLimit = 100;

QJsonObject recordJson(const Record& record, const TableState& state) {
    return {{u"id"_s, QString::number(record.id)},
            {u"game"_s, toJson(record.game)},
            {u"players"_s, lineupJson(record.lineup, state)},
            {u"startedAt"_s, record.startedAt.toString(Qt::ISODateWithMs)}};
}

/// What the address asks for; if that is nothing sound, the call has been answered.
std::optional<GameQuery> queryOf(const ApiCall& call) {
    GameQuery query = call.table->gamesOf(call.sender);
    query.limit = usualLimit;
    for (const QString& field : {u"limit"_s, u"before"_s}) {
        const QString text = call.request.queryField(field).value_or(QString{}).trimmed();
        bool isNumber = false;
        const qint64 number = text.toLongLong(&isNumber);
        if (text.isEmpty()) {
            continue;
        }
        if (!isNumber || number < 0) {
            call.reject({FieldProblem::Kind::NotWholeNumber, field});
            return std::nullopt;
        }
        if (field == u"limit") {
            query.limit = static_cast<int>(std::min<qint64>(number, largestLimit));
        } else {
            query.before = number;
        }
    }
    return query;
}

} // namespace

void listGames(const ApiCall& call) {
    const auto query = queryOf(call);
    if (!query) {
        return;
    }
    const StoredGames stored = call.lobby.store().games();
    const auto list =
        call.hasBeenHere(call.sender) ? stored.list(*query) : std::unexpected(TableError::NoSeat);
    if (!list) {
        call.refuse(list.error());
        return;
    }
    QJsonArray games;
    QJsonArray unreadable;
    for (const qint64 id : list->unreadable) {
        unreadable.append(QString::number(id));
    }
    // Each comes whole, with its board and its legal moves, which only the rules can give.
    for (const GameSummary& summary : list->games) {
        if (const auto kept = stored.open(summary.place, query->people)) {
            games.append(recordJson(kept->record, call.table->state()));
        } else {
            unreadable.append(QString::number(summary.id));
        }
    }
    call.reply(200, QJsonObject{{u"games"_s, games}, {u"unreadable"_s, unreadable}});
}

} // namespace gato::service::api
