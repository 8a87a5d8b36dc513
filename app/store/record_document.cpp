#include "store/record_document.h"

#include "formats/game_json.h"
#include "formats/properties_json.h"
#include "formats/terms_json.h"
#include "record/codes.h"
#include "record/positions.h"

#include <QJsonDocument>

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

constexpr QStringView strangerKind = u"stranger";
constexpr int numbersForAMove = 3;

// Three numbers for each move: its cell, how many moves back its parent is, and its maker's place
// among the players.
QJsonArray encodeMoves(const MoveTree& tree, const Rules& rules,
                       const std::vector<Player>& players) {
    QJsonArray numbers;
    int index = 0;
    for (const MoveTree::Node& node : tree.nodes()) {
        numbers.append(rules.indexOf(node.cell));
        numbers.append(index++ - node.parent);
        numbers.append(
            static_cast<int>(std::ranges::find(players, node.by, &Player::id) - players.begin()));
    }
    return numbers;
}

std::optional<MoveTree> decodeMoves(const QJsonArray& numbers, const Rules& rules,
                                    const std::vector<Player>& players) {
    std::vector<MoveTree::Node> nodes;
    for (qsizetype at = 0; at + numbersForAMove <= numbers.size(); at += numbersForAMove) {
        const int cell = numbers[at].toInt(-1);
        const int back = numbers[at + 1].toInt();
        const auto by = static_cast<std::size_t>(numbers[at + 2].toInt());
        if (cell < 0 || cell >= rules.cellCount() || back < 1 || back > std::ssize(nodes) + 1) {
            return std::nullopt;
        }
        nodes.push_back({rules.cellAt(cell), static_cast<int>(nodes.size()) - back,
                         by < players.size() ? players[by].id : QString{}});
    }
    return MoveTree{std::move(nodes)};
}

// Notes go by the number of the move in the tree, with 0 for the game as a whole.
void addTree(QJsonObject& fields, const MoveTree& tree, const Rules& rules,
             const std::vector<Player>& players) {
    fields[u"tree"] = encodeMoves(tree, rules, players);
    QVariantMap comments;
    QVariantMap properties;
    for (int node = MoveTree::root; node < std::ssize(tree.nodes()); ++node) {
        if (!tree.commentOn(node).isEmpty()) {
            comments[QString::number(node + 1)] = tree.commentOn(node);
        }
        if (!tree.propertiesOf(node).isEmpty()) {
            properties[QString::number(node + 1)] = toJson(tree.propertiesOf(node));
        }
    }
    if (!comments.isEmpty()) {
        fields[u"comments"] = QJsonObject::fromVariantMap(comments);
    }
    if (!properties.isEmpty()) {
        fields[u"properties"] = QJsonObject::fromVariantMap(properties);
    }
}

/// Calls `take(node, value)` for each of `notes`, and says whether `tree` has all their moves.
template <typename Take>
bool forEachNote(const QJsonObject& notes, const MoveTree& tree, Take take) {
    for (auto note = notes.begin(); note != notes.end(); ++note) {
        const int number = note.key().toInt();
        if (number < 0 || number > std::ssize(tree.nodes())) {
            return false;
        }
        take(number - 1, note.value());
    }
    return true;
}

std::optional<MoveTree> treeIn(const QJsonObject& fields, const Rules& rules,
                               const std::vector<Player>& players) {
    auto tree = decodeMoves(fields[u"tree"].toArray(), rules, players);
    const auto takeComment = [&](int node, const QJsonValue& text) {
        tree->setComment(node, text.toString());
    };
    const auto takeProperties = [&](int node, const QJsonValue& json) {
        readProperties(json, *tree, node);
    };
    const bool isSound = tree && forEachNote(fields[u"comments"].toObject(), *tree, takeComment) &&
                         forEachNote(fields[u"properties"].toObject(), *tree, takeProperties);
    return isSound ? tree : std::nullopt;
}

/// What a list shows, and only a replay could tell otherwise.
void addSummary(QJsonObject& fields, const Record& record) {
    if (const auto ending = record.game.ending()) {
        const auto winner = record.game.winner();
        fields[u"outcome"] = QJsonArray{codeOf(*ending), winner ? codeOf(*winner) : QString{}};
    }
    if (!record.replaced.empty()) {
        fields[u"earlier"] = encodeEach(GameSummary::of(record).earlier, [](const auto& players) {
            return encodeEach(players, encodePlayer);
        });
    }
}

QDateTime startIn(const QJsonObject& fields) {
    const QJsonValue time = fields[u"startedAt"];
    return time.isDouble() ? QDateTime::fromMSecsSinceEpoch(time.toInteger()).toUTC() : QDateTime{};
}

} // namespace

// In the order of the keys, in which a QJsonObject takes them quickest.
QJsonObject encodePlayer(const Player& player) {
    QJsonObject fields;
    if (!player.isOpen()) {
        fields.insert("id"_L1, player.id);
    }
    fields.insert("kind"_L1, player.isStranger() ? strangerKind.toString() : codeOf(player));
    if (!player.name.isEmpty()) {
        fields.insert("name"_L1, player.name);
    }
    if (player.picture != Picture::None) {
        fields.insert("picture"_L1, codeOf(player.picture));
    }
    return fields;
}

std::optional<Player> decodePlayer(const QJsonValue& value) {
    const QJsonObject fields = value.toObject();
    Player player{.kind = Player::Kind::Stranger};
    if (const QString kind = fields[u"kind"].toString(); kind == codeOf(Player::guest({}))) {
        player.kind = Player::Kind::Guest;
    } else if (kind != strangerKind) {
        const auto parsed = parseSeats({kind});
        if (!parsed) {
            return std::nullopt;
        }
        player = parsed->front();
    }
    player.name = fields[u"name"].toString();
    player.picture = parseCode<Picture>(fields[u"picture"].toString()).value_or(Picture::None);
    player.id = fields[u"id"].toString();
    return player;
}

QJsonObject encodeScore(const Score& score, int players) {
    QJsonArray wins;
    std::copy_n(score.wins.begin(), players, std::back_inserter(wins));
    return {{u"wins"_s, wins}, {u"draws"_s, score.draws}};
}

Score decodeScore(const QJsonObject& fields) {
    Score score{.draws = fields[u"draws"].toInt()};
    const QJsonArray wins = fields[u"wins"].toArray();
    for (int index = 0; index < std::min<qsizetype>(wins.size(), Rules::maxPlayers); ++index) {
        score.wins[index] = wins[index].toInt();
    }
    return score;
}

// The moves that Redo would play are kept as part of the game, with a count of them, so that one
// replay checks them all.
std::optional<Game> decodeGame(const QJsonObject& fields) {
    auto game = gameFromJson(fields);
    for (int undone = fields[u"undone"].toInt(); game && undone > 0; --undone) {
        if (!game->undo()) {
            return std::nullopt;
        }
    }
    return game ? std::optional{std::move(*game)} : std::nullopt;
}

QJsonObject encodeRecord(const Record& record) {
    Game whole = record.game;
    while (whole.redo()) {
    }
    QJsonObject fields = toShortJson(whole);
    fields[u"undone"] = static_cast<int>(record.game.undone().size());
    addTerms(fields, record.terms);
    fields[u"id"] = record.id;
    fields[u"takenUpAt"] = record.takenUpAt;
    fields[u"lineup"] = encodeEach(record.lineup, encodePlayer);
    fields[u"replaced"] = encodeEach(record.replaced, encodePlayer);
    if (!record.latecomers.isEmpty()) {
        fields[u"latecomers"] = QJsonArray::fromStringList(record.latecomers);
    }
    addTree(fields, record.tree, record.rules(), record.players());
    addSummary(fields, record);
    QJsonObject hints;
    for (const auto& [id, count] : record.hints) {
        hints[id] = count;
    }
    fields[u"hints"] = hints;
    fields[u"undos"] = record.undos;
    fields[u"place"] = record.place;
    fields[u"scored"] = record.scored;
    if (record.startedAt.isValid()) {
        fields[u"startedAt"] = record.startedAt.toMSecsSinceEpoch();
    }
    return fields;
}

std::optional<Record> decodeRecord(const QJsonValue& value) {
    const QJsonObject fields = value.toObject();
    auto game = decodeGame(fields);
    if (!game) {
        return std::nullopt;
    }
    auto terms = termsFromJson(fields, *game);
    if (!terms) {
        return std::nullopt;
    }
    Record record{.id = fields[u"id"].toInteger(),
                  .takenUpAt = fields[u"takenUpAt"].toInteger(),
                  .game = std::move(*game),
                  .undos = fields[u"undos"].toInt(),
                  .place = fields[u"place"].toInteger(),
                  .scored = fields[u"scored"].toBool(),
                  .startedAt = startIn(fields),
                  .terms = std::move(*terms),
                  .latecomers = fields[u"latecomers"].toVariant().toStringList()};
    if (!decodeEach(fields[u"lineup"], decodePlayer, record.lineup) ||
        !decodeEach(fields[u"replaced"], decodePlayer, record.replaced) ||
        std::ssize(record.lineup) != record.rules().players()) {
        return std::nullopt;
    }
    auto tree = treeIn(fields, record.rules(), record.players());
    if (!tree || !tree->holds(wholeLineOf(record.game))) {
        return std::nullopt;
    }
    record.tree = std::move(*tree);
    const QJsonObject hints = fields[u"hints"].toObject();
    for (auto count = hints.begin(); count != hints.end(); ++count) {
        record.hints[count.key()] = count.value().toInt();
    }
    return record;
}

std::optional<GameSummary> decodeSummary(const QJsonObject& fields) {
    const auto rules = rulesFromJson(fields[u"rules"].toObject());
    if (!rules) {
        return std::nullopt;
    }
    const QStringList moves = fields[u"moves"].toVariant().toStringList();
    GameSummary summary{.place = fields[u"place"].toInteger(),
                        .id = fields[u"id"].toInteger(),
                        .rules = *rules,
                        .moves = moves.mid(0, moves.size() - fields[u"undone"].toInt()),
                        .ending = parseCode<Ending>(fields[u"outcome"][0].toString()),
                        .winner = parseMark(fields[u"outcome"][1].toString().toStdString()),
                        .scored = fields[u"scored"].toBool(),
                        .isStudy = fields[u"takenUpAt"].toInteger() == 0,
                        .startedAt = startIn(fields)};
    bool isSound = decodeEach(fields[u"lineup"], decodePlayer, summary.lineup) &&
                   std::ssize(summary.lineup) == rules->players() &&
                   indexOf(summary.winner.value_or(Mark::X)) < rules->players();
    for (int index = 0; index < rules->players(); ++index) {
        isSound = isSound && decodeEach(fields[u"earlier"][index], decodePlayer,
                                        summary.earlier.emplace_back());
    }
    return isSound ? std::optional{std::move(summary)} : std::nullopt;
}

QJsonObject encodeNotes(const Notes& notes, const Rules& rules) {
    QJsonObject fields{{u"movesSeen"_s, static_cast<qint64>(notes.movesSeen)}};
    addTree(fields, notes.tree, rules, {});
    return fields;
}

std::optional<Notes> decodeNotes(const QJsonObject& fields, const Rules& rules) {
    auto tree = treeIn(fields, rules, {});
    if (!tree || !fields.contains(u"movesSeen")) {
        return std::nullopt;
    }
    return Notes{std::move(*tree), static_cast<std::size_t>(fields[u"movesSeen"].toInteger())};
}

QString textOf(const QJsonObject& document) {
    return QString::fromUtf8(QJsonDocument{document}.toJson(QJsonDocument::Compact));
}

QJsonObject documentIn(const QByteArray& text) {
    return QJsonDocument::fromJson(text).object();
}

} // namespace gato
