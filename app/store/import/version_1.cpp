#include "store/import/version_1.h"

#include "record/rivalry.h"
#include "store/record_document.h"
#include "store/table_document.h"
#include "table/seating.h"

#include <QHash>

namespace gato {

using namespace Qt::StringLiterals;
namespace {

bool personMovedIn(const Record& record) {
    for (std::size_t ply = 0; ply < record.tree.nodes().size(); ++ply) {
        if (!record.holder(record.game.moverOf(ply)).isComputer()) {
            return true;
        }
    }
    return false;
}

std::optional<Seat> decodeOldSeat(const QJsonValue& fields) {
    const auto player = decodePlayer(fields);
    if (!player) {
        return std::nullopt;
    }
    return Seat{.player = *player, .joinedAt = fields[u"joinedAt"].toInteger()};
}

/// Puts the game, seats and score of `fields` on `state`, whose guests take the open seats as they
/// would have in that version. Moves and points go to whoever sits at their mark: it knew no
/// better.
bool takeUpMatch(const QJsonObject& fields, TableState& state) {
    const auto game = decodeGame(fields);
    TableState asStored;
    if (!game || !decodeEach(fields[u"seats"], decodeOldSeat, asStored.seats) ||
        fields[u"wins"].toArray().size() != game->rules().players()) {
        return false;
    }
    Device nobodyNew;
    const auto lineup = identified(asStored.lineup(), game->rules(), state, nobodyNew);
    if (!lineup) {
        return false;
    }
    state.seats = seatsForNewGame(*lineup, state.seats.empty() ? asStored.seats : state.seats);
    state.record = Record::of(*game, state.lineup());

    state.score = Match{*game, decodeScore(fields)}.score();
    for (const Mark mark : state.marks()) {
        const Player& player = state.player(mark);
        if (const int hints = fields[u"seats"][indexOf(mark)][u"hints"].toInt(); hints > 0) {
            state.record.hints[player.id] = hints;
        }
    }
    return true;
}

} // namespace

// Someone of the owner's is the same in both games if they have the same name, or none.
QJsonObject withPlayersOfVersion2(QJsonObject fields) {
    QJsonArray seats = fields[u"seats"].toArray();
    QHash<QString, int> namesakes;
    for (auto entry : seats) {
        if (QJsonObject seat = entry.toObject(); seat[u"kind"] == u"human"_s) {
            const QString name = seat.value(u"name").toString().toCaseFolded();
            seat[u"id"] = u"%1 %2"_s.arg(++namesakes[name]).arg(name);
            entry = seat;
        }
    }
    fields[u"seats"] = seats;
    QJsonArray unseated = fields.value(u"unseated").toArray();
    for (auto entry : unseated) {
        entry = QJsonObject{{u"key"_s, entry}};
    }
    fields[u"unseated"] = unseated;
    if (fields.contains(u"shelved")) {
        fields[u"shelved"] = withPlayersOfVersion2(fields[u"shelved"].toObject());
    }
    return fields;
}

std::optional<Version1Table> decodeVersion1(const QJsonObject& fields, const QDateTime& changedAt) {
    Step present;
    TableState& state = present.state;
    if (!decodeTerms(fields, state) || !takeUpMatch(fields, state)) {
        return std::nullopt;
    }
    state.record.id = state.record.takenUpAt = state.version;
    state.record.startedAt = personMovedIn(state.record) ? changedAt : QDateTime{};
    const QJsonArray unseated = fields[u"unseated"].toArray();
    for (const auto& guest : unseated) {
        state.departures.push_back(
            {decodePlayer(guest).value_or(Player{}), Departure::Cause::Freed});
    }
    if (!fields.contains(u"shelved")) {
        return Version1Table{present};
    }

    TableState shelved = state;
    shelved.version = state.version - 1;
    if (!takeUpMatch(fields[u"shelved"].toObject(), shelved)) {
        return std::nullopt;
    }
    shelved.record.id = shelved.record.takenUpAt = shelved.version;
    shelved.record.startedAt = changedAt;

    const Rivalry rivalry{shelved.rules(), shelved.holders()};
    // The same rivalry has one score, and it is the one that they see.
    if (rivalry.key() != Rivalry{state.rules(), state.holders()}.key()) {
        present.scores[rivalry.key()] = rivalry.toStore(shelved.score);
    }
    return Version1Table{present, shelved.record};
}

} // namespace gato
