#include "service/lobby/table_json.h"

#include "formats/codes.h"
#include "formats/game_json.h"

namespace gato::service {

using namespace Qt::StringLiterals;

QJsonObject tableJson(const QString& id, const TableState& state) {
    const Score results = state.match.score();
    QJsonArray seats;
    QJsonObject score{{u"draws"_s, results.draws}};
    QJsonObject hintsUsed;
    for (const Mark mark : state.marks()) {
        const Seat& seat = state.seat(mark);
        seats.append(QJsonObject{{u"mark"_s, codeOf(mark)},
                                 {u"kind"_s, codeOf(seat)},
                                 {u"name"_s, seat.name.isEmpty() ? QJsonValue{} : seat.name}});
        score[codeOf(mark)] = results.of(mark);
        hintsUsed[codeOf(mark)] = seat.hintsUsed;
    }
    return {{u"id"_s, id},
            {u"version"_s, state.version},
            {u"game"_s, toJson(state.game())},
            {u"seats"_s, seats},
            {u"score"_s, score},
            {u"hints"_s, QJsonObject{{u"allowed"_s, state.hintsAllowed}, {u"used"_s, hintsUsed}}}};
}

} // namespace gato::service
