#include "store/table_record.h"

#include "formats/game_json.h"

#include <QJsonDocument>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

QJsonValue encodeKey(const QByteArray& key) {
    return QString::fromLatin1(key.toHex());
}

QByteArray decodeKey(const QJsonValue& value) {
    return QByteArray::fromHex(value.toString().toLatin1());
}

QJsonArray encodeSeats(const Seats& seats) {
    QJsonArray records;
    for (const Seat& seat : seats) {
        QJsonObject record{{u"kind"_s, codeOf(seat)}};
        if (!seat.name.isEmpty()) {
            record[u"name"] = seat.name;
        }
        if (seat.kind == Seat::Kind::Guest) {
            record[u"key"] = encodeKey(seat.guestKey);
            record[u"joinedAt"] = seat.joinedAt;
        }
        if (seat.hintsUsed > 0) {
            record[u"hints"] = seat.hintsUsed;
        }
        records.append(record);
    }
    return records;
}

std::optional<Seat> decodeSeat(const QJsonObject& record) {
    Seat seat{.kind = Seat::Kind::Guest,
              .guestKey = decodeKey(record[u"key"]),
              .joinedAt = record[u"joinedAt"].toInteger()};
    if (seat.guestKey.isEmpty()) {
        const auto parsed = parseSeats({record[u"kind"].toString()});
        if (!parsed) {
            return std::nullopt;
        }
        seat = parsed->front();
    }
    seat.name = record[u"name"].toString();
    seat.hintsUsed = record[u"hints"].toInt();
    return seat;
}

// The moves that were taken back are kept as part of the game, with a count of them, so that one
// replay checks them all.
QJsonObject encodeMatch(const Match& match, const Seats& seats) {
    Game whole = match.game();
    while (whole.redo()) {
    }
    QJsonArray wins;
    for (std::size_t index = 0; index < seats.size(); ++index) {
        wins.append(match.earlierScore().wins[index]);
    }
    QJsonObject record = toRecord(whole);
    record[u"undone"] = static_cast<int>(match.game().undone().size());
    record[u"wins"] = wins;
    record[u"draws"] = match.earlierScore().draws;
    record[u"seats"] = encodeSeats(seats);
    return record;
}

std::optional<ShelvedGame> decodeMatch(const QJsonObject& record) {
    auto game = gameFromRecord(record);
    const auto seatRecords = record[u"seats"].toArray();
    const auto wins = record[u"wins"].toArray();
    if (!game || seatRecords.size() != game->rules().players() ||
        wins.size() != seatRecords.size()) {
        return std::nullopt;
    }
    for (int undone = record[u"undone"].toInt(); undone > 0; --undone) {
        if (!game->undo()) {
            return std::nullopt;
        }
    }
    Score score{.draws = record[u"draws"].toInt()};
    Seats seats;
    for (qsizetype index = 0; index < seatRecords.size(); ++index) {
        const auto seat = decodeSeat(seatRecords[index].toObject());
        if (!seat) {
            return std::nullopt;
        }
        seats.push_back(*seat);
        score.wins[index] = wins[index].toInt();
    }
    return ShelvedGame{Match{*game, score}, seats};
}

} // namespace

QByteArray encodeTable(const TableState& state) {
    QJsonObject record = encodeMatch(state.match, state.seats);
    record[u"version"] = state.version;
    record[u"positionVersion"] = state.positionVersion;
    record[u"owner"] = encodeKey(state.ownerKey);
    record[u"hintsAllowed"] = state.hintsAllowed;
    record[u"everPlayed"] = state.everPlayed;
    if (state.seed) {
        record[u"seed"] = QString::number(*state.seed);
    }
    if (!state.unseated.isEmpty()) {
        QJsonArray keys;
        for (const QByteArray& key : state.unseated) {
            keys.append(encodeKey(key));
        }
        record[u"unseated"] = keys;
    }
    if (state.shelved) {
        record[u"shelved"] = encodeMatch(state.shelved->match, state.shelved->seats);
    }
    return QJsonDocument{record}.toJson(QJsonDocument::Compact);
}

std::optional<TableState> decodeTable(const QByteArray& document) {
    const QJsonObject record = QJsonDocument::fromJson(document).object();
    const auto current = decodeMatch(record);
    if (!current) {
        return std::nullopt;
    }
    TableState state{.match = current->match,
                     .seats = current->seats,
                     .version = record[u"version"].toInteger(),
                     .positionVersion = record[u"positionVersion"].toInteger(),
                     .ownerKey = decodeKey(record[u"owner"]),
                     .hintsAllowed = record[u"hintsAllowed"].toBool(),
                     .everPlayed = record[u"everPlayed"].toBool()};
    if (state.positionVersion < 1 || state.positionVersion > state.version) {
        return std::nullopt;
    }
    if (record.contains(u"seed")) {
        state.seed = record[u"seed"].toString().toULongLong();
    }
    const auto unseated = record[u"unseated"].toArray();
    for (const auto& key : unseated) {
        state.unseated.append(decodeKey(key));
    }
    if (record.contains(u"shelved")) {
        state.shelved = decodeMatch(record[u"shelved"].toObject());
        if (!state.shelved) {
            return std::nullopt;
        }
    }
    return state;
}

} // namespace gato
