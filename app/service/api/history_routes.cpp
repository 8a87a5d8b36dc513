#include "service/api/routes.h"

#include "formats/game_json.h"
#include "record/codes.h"
#include "service/lobby/table_json.h"

namespace gato::service::api {

using namespace Qt::StringLiterals;

namespace {

constexpr int usualLimit = 20;
constexpr int largestLimit = 100;

QJsonObject recordJson(const Record& record) {
    return {{u"id"_s, QString::number(record.id)},
            {u"game"_s, toJson(record.game)},
            {u"players"_s, lineupJson(record.lineup)},
            {u"startedAt"_s, record.startedAt.toString(Qt::ISODateWithMs)}};
}

/// What the address asks for; if that is nothing sound, the call has been answered.
std::optional<RecordQuery> queryOf(const ApiCall& call) {
    RecordQuery query{.limit = usualLimit};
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
    auto query = queryOf(call);
    if (!query) {
        return;
    }
    const Table& table = call.table->live().table;
    if (!call.sender.isOwner) {
        if (!table.hasHadGuest(call.sender)) {
            call.refuse(TableError::NoSeat);
            return;
        }
        query->players = QStringList{Player::guest(call.sender.key).id};
    }
    QJsonArray unreadable;
    query->onUnreadable = [&](qint64 id) { unreadable.append(QString::number(id)); };
    const auto records = table.records(*query);
    if (!records) {
        call.refuse(records.error());
        return;
    }
    QJsonArray games;
    for (const Record& record : *records) {
        games.append(recordJson(record));
    }
    call.reply(200, QJsonObject{{u"games"_s, games}, {u"unreadable"_s, unreadable}});
}

} // namespace gato::service::api
