#include "formats/gato_format.h"

#include "formats/game_json.h"
#include "formats/properties_json.h"
#include "formats/terms_json.h"
#include "record/codes.h"
#include "record/plain_text.h"

#include <QJsonDocument>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

constexpr int latestFormat = 3;
constexpr int firstFormatWithProperties = 3;

FileResult<QJsonObject> parseObject(const QByteArray& json) {
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(json, &error);
    if (!document.isObject()) {
        const auto line = json.left(error.offset).count('\n') + 1;
        return refuseFile(FileFault::BadJson, error.errorString(), static_cast<int>(line));
    }
    return document.object();
}

FileResult<> checkFormat(const QJsonObject& json) {
    JsonFields fields{json};
    const qint64 format = fields.wholeNumber(u"format"_s).value_or(1);
    if (fields.problem()) {
        return std::unexpected(FileProblem{.cause = *fields.problem()});
    }
    if (format < 1 || format > latestFormat) {
        return refuseFile(format < 1 ? FileFault::BadFormat : FileFault::NewerFormat,
                          QString::number(format));
    }
    return {};
}

/// The API's tables and past games hold their game in a field, with the players beside it.
QJsonObject withGameOnTop(const QJsonObject& object) {
    if (object.contains(u"rules") || !object[u"game"].isObject()) {
        return object;
    }
    QJsonObject names;
    QJsonObject levels;
    for (const auto& player : object[object.contains(u"seats") ? u"seats" : u"players"].toArray()) {
        const QJsonObject seat = player.toObject();
        names[seat[u"mark"].toString()] = seat[u"name"];
        levels[seat[u"mark"].toString()] = seat[u"kind"];
    }
    QJsonObject json = object[u"game"].toObject();
    json[u"names"] = names;
    json[u"levels"] = levels;
    json[u"startedAt"] = object[u"startedAt"];
    return json;
}

FileResult<> readPlayers(const QJsonObject& json, GameFile& file) {
    JsonFields fields{json};
    JsonFields names{fields.object(u"names"_s).value_or(QJsonObject{})};
    for (int index = 0; index < file.record.rules().players(); ++index) {
        const QString mark = codeOf(markAt(index));
        Player& player = file.record.lineup[index];
        player.name = plainText(names.text(mark).value_or(QString{}));
        if (const auto level = parseCode<Level>(json[u"levels"][mark].toString())) {
            player.kind = Player::Kind::Computer;
            player.level = *level;
        }
    }
    if (const auto& problem = fields.problem() ? fields.problem() : names.problem()) {
        return std::unexpected(FileProblem{.cause = *problem});
    }
    return {};
}

// An entry is a cell, or an object with its `move`, its `comment`, and the number of the entry that
// it comes `after`, where that is not the one before it.
FileResult<> readTree(const QJsonObject& json, GameFile& file) {
    const QJsonArray entries = json[u"tree"].toArray();
    if (entries.size() > qsizetype{MoveTree::maxMoves}) {
        return refuseFile(FileFault::TooManyMoves);
    }
    MoveTree written;
    written.setComment(MoveTree::root, json[u"comment"].toString());
    const bool hasProperties = json[u"format"].toInt() >= firstFormatWithProperties;
    readProperties(hasProperties ? json[u"properties"] : QJsonValue{}, written, MoveTree::root);
    const Game start = file.record.game.restarted();
    for (const QJsonValue entry : entries) {
        const int number = static_cast<int>(written.nodes().size()) + 1;
        const auto cell = parseMove(start, entry.toString(entry[u"move"].toString()).toStdString());
        const int after = entry[u"after"].toInt(number - 1);
        if (!cell || after < 0 || after >= number) {
            return refuseFile(FileFault::BadTree, QString::number(number));
        }
        const int node = written.append(after - 1, *cell);
        written.setComment(node, entry[u"comment"].toString());
        readProperties(hasProperties ? entry[u"properties"] : QJsonValue{}, written, node);
    }
    if (const int cutShort = file.record.tree.graft(written, start); cutShort > 0) {
        file.warnings.push_back({FileFault::LinesCutShort, 0, QString::number(cutShort)});
    }
    return {};
}

QJsonArray treeToJson(const MoveTree& tree) {
    QJsonArray entries;
    for (const MoveTree::Node& node : tree.nodes()) {
        QJsonObject entry{{u"move"_s, codeOf(node.cell)}};
        if (node.parent + 1 != entries.size()) {
            entry[u"after"] = node.parent + 1;
        }
        if (!node.comment.isEmpty()) {
            entry[u"comment"] = node.comment;
        }
        if (!node.properties.isEmpty()) {
            entry[u"properties"] = toJson(node.properties);
        }
        entries.append(entry.size() == 1 ? QJsonValue{codeOf(node.cell)} : QJsonValue{entry});
    }
    return entries;
}

std::expected<GameFile, GameProblem> gameAndTermsIn(const QJsonObject& json) {
    const auto game = gameFromJson(json);
    const auto terms = game ? termsFromJson(json, *game) : std::unexpected(game.error());
    if (!terms) {
        return std::unexpected(terms.error());
    }
    return GameFile{Record::readyMade(*game, {}, *terms)};
}

// Format 1 lets a file have any other fields, so there these may mean something else.
QJsonObject withoutClubFields(QJsonObject json) {
    for (const QStringView field : {u"clock", u"opening", u"choices", u"ending"}) {
        json.remove(field);
    }
    return json;
}

} // namespace

FileResult<GameFile> parseGato(const QString& text) {
    const auto object = parseObject(text.toUtf8());
    if (!object) {
        return std::unexpected(object.error());
    }
    const QJsonObject json = withGameOnTop(*object);
    if (const auto known = checkFormat(json); !known) {
        return std::unexpected(known.error());
    }
    auto played = gameAndTermsIn(json);
    if (!played && json[u"format"].toInt(1) == 1) {
        played = gameAndTermsIn(withoutClubFields(json));
        if (played) {
            played->warnings.push_back({FileFault::TermsLeftOut});
        }
    }
    if (!played) {
        return std::unexpected(std::visit(
            [](const auto& cause) { return FileProblem{.cause = cause}; }, played.error()));
    }
    GameFile file = std::move(*played);
    file.record.startedAt = QDateTime::fromString(json[u"startedAt"].toString(), Qt::ISODate);
    for (const auto read : {readPlayers, readTree}) {
        if (const auto done = read(json, file); !done) {
            return std::unexpected(done.error());
        }
    }
    return file;
}

QByteArray gatoBytes(const Record& record) {
    QJsonObject json = toShortJson(record.game);
    json[u"format"] = latestFormat;
    addTerms(json, record.terms);
    QJsonObject names;
    QJsonObject levels;
    for (int index = 0; index < record.rules().players(); ++index) {
        const Player& player = record.lineup[index];
        if (!player.name.isEmpty()) {
            names[codeOf(markAt(index))] = player.name;
        }
        if (player.isComputer()) {
            levels[codeOf(markAt(index))] = codeOf(player.level);
        }
    }
    if (!names.isEmpty()) {
        json[u"names"] = names;
    }
    if (!levels.isEmpty()) {
        json[u"levels"] = levels;
    }
    if (record.startedAt.isValid()) {
        json[u"startedAt"] = record.startedAt.toUTC().toString(Qt::ISODateWithMs);
    }
    if (const QString& comment = record.tree.commentOn(MoveTree::root); !comment.isEmpty()) {
        json[u"comment"] = comment;
    }
    if (const Properties& own = record.tree.propertiesOf(MoveTree::root); !own.isEmpty()) {
        json[u"properties"] = toJson(own);
    }
    if (record.hasNotes()) {
        json[u"tree"] = treeToJson(record.tree);
    }
    // Nobody reads a large tree by eye, and indenting would treble its size.
    constexpr std::size_t mostIndentedMoves = 1000;
    return QJsonDocument{json}.toJson(record.tree.nodes().size() > mostIndentedMoves
                                          ? QJsonDocument::Compact
                                          : QJsonDocument::Indented);
}

} // namespace gato
