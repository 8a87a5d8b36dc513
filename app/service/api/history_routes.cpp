#include "service/api/routes.h"

#include "formats/game_json.h"
#include "record/codes.h"
#include "service/lobby/table_json.h"

#include <QTimer>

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

/// Each game comes whole, with its board and its legal moves, which only a replay can give. So it
/// replays one at a time, and lets other requests in between.
class Replayer : public QTimer {
public:
    Replayer(const ApiCall& call, const GameList& list, QStringList people)
        : QTimer(&call.waits), call_(call), left_(list.games.rbegin(), list.games.rend()),
          people_(std::move(people)) {
        for (const qint64 id : list.unreadable) {
            unreadable_.append(QString::number(id));
        }
        connect(this, &QTimer::timeout, this, &Replayer::goOn);
    }

private:
    void goOn() {
        if (left_.empty()) {
            stop();
            deleteLater();
            call_.reply(200, QJsonObject{{u"games"_s, games_}, {u"unreadable"_s, unreadable_}});
            return;
        }
        if (const auto kept = call_.lobby.store().games().open(left_.back().place, people_)) {
            games_.append(recordJson(kept->record, call_.table->state()));
        } else {
            unreadable_.append(QString::number(left_.back().id));
        }
        left_.pop_back();
    }

    ApiCall call_;
    std::vector<GameSummary> left_; ///< The next is last.
    QStringList people_;
    QJsonArray games_;
    QJsonArray unreadable_;
};

} // namespace

void listGames(const ApiCall& call) {
    const auto query = queryOf(call);
    if (!query) {
        return;
    }
    const auto list = call.hasBeenHere(call.sender) ? call.lobby.store().games().list(*query)
                                                    : std::unexpected(TableError::NoSeat);
    if (!list) {
        call.refuse(list.error());
        return;
    }
    (new Replayer{call, *list, query->people})->start();
}

} // namespace gato::service::api
