#pragma once

#include "record/game_summary.h"
#include "record/record.h"

#include <gato/match.h>

#include <QJsonArray>
#include <QJsonObject>

// A record and its parts as the database keeps them, in JSON, described in docs/storage.md. What is
// damaged reads as nothing.
namespace gato {

QJsonObject encodePlayer(const Player& player);
std::optional<Player> decodePlayer(const QJsonValue& value);

/// As the fields `wins` and `draws`.
QJsonObject encodeScore(const Score& score, int players = Rules::maxPlayers);
Score decodeScore(const QJsonObject& fields);

/// Its moves are replayed through the rules.
std::optional<Game> decodeGame(const QJsonObject& fields);

QJsonObject encodeRecord(const Record& record);
std::optional<Record> decodeRecord(const QJsonValue& value);
/// Of a record's document. It replays nothing.
std::optional<GameSummary> decodeSummary(const QJsonObject& fields);

QJsonObject encodeNotes(const Notes& notes, const Rules& rules);
std::optional<Notes> decodeNotes(const QJsonObject& fields, const Rules& rules);

template <typename Item, typename Encode>
QJsonArray encodeEach(const std::vector<Item>& items, Encode encode) {
    QJsonArray list;
    for (const Item& item : items) {
        list.append(encode(item));
    }
    return list;
}

/// Fills `items` from a list, and says whether all of it was sound.
template <typename Item, typename Decode>
bool decodeEach(const QJsonValue& list, Decode decode, std::vector<Item>& items) {
    const QJsonArray values = list.toArray();
    for (const auto& value : values) {
        auto item = decode(value);
        if (!item) {
            return false;
        }
        items.push_back(std::move(*item));
    }
    return true;
}

/// The compact text of a document.
QString textOf(const QJsonObject& document);
QJsonObject documentIn(const QByteArray& text);

} // namespace gato
