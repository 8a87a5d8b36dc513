#include "formats/gato_format.h"

#include "formats/codes.h"
#include "formats/game_json.h"
#include "formats/plain_text.h"

#include <QJsonDocument>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

constexpr int latestFormat = 2;

// A reader of format 1 skips the fields that it does not know, and would misread such a game.
int formatNeededFor(const GameFile& file) {
    const Game& game = file.game;
    const bool fitsFirst = game.setup().empty() && !game.rules().hasFouls() &&
                           !game.isForfeited() && !file.terms.swap2;
    return fitsFirst ? 1 : latestFormat;
}

FileResult<QJsonObject> parseObject(const QByteArray& json) {
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(json, &error);
    if (!document.isObject()) {
        const auto line = json.left(error.offset).count('\n') + 1;
        return refuseFile(FileFault::BadJson, error.errorString(), static_cast<int>(line));
    }
    return document.object();
}

FileResult<> checkFormat(const QJsonObject& record) {
    JsonFields fields{record};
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
QJsonObject asRecord(const QJsonObject& object) {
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
    QJsonObject record = object[u"game"].toObject();
    record[u"names"] = names;
    record[u"levels"] = levels;
    record[u"startedAt"] = object[u"startedAt"];
    return record;
}

FileResult<> readPlayers(const QJsonObject& record, GameFile& file) {
    JsonFields fields{record};
    JsonFields names{fields.object(u"names"_s).value_or(QJsonObject{})};
    for (int index = 0; index < file.game.rules().players(); ++index) {
        const QString mark = codeOf(markAt(index));
        file.names += plainText(names.text(mark).value_or(QString{}));
        if (const auto level = parseLevel(record[u"levels"][mark].toString())) {
            file.levels[markAt(index)] = *level;
        }
    }
    if (const auto& problem = fields.problem() ? fields.problem() : names.problem()) {
        return std::unexpected(FileProblem{.cause = *problem});
    }
    return {};
}

// An entry is a cell, or an object with its `move`, its `comment`, and the number of the entry that
// it comes `after`, where that is not the one before it.
FileResult<> readTree(const QJsonObject& record, GameFile& file) {
    const QJsonArray entries = record[u"tree"].toArray();
    if (entries.size() > qsizetype{MoveTree::maxMoves}) {
        return refuseFile(FileFault::TooManyMoves);
    }
    MoveTree written;
    written.setComment(MoveTree::root, record[u"comment"].toString());
    const Game start = file.game.restarted();
    for (const QJsonValue entry : entries) {
        const int number = static_cast<int>(written.nodes().size()) + 1;
        const auto cell = parseMove(start, entry.toString(entry[u"move"].toString()).toStdString());
        const int after = entry[u"after"].toInt(number - 1);
        if (!cell || after < 0 || after >= number) {
            return refuseFile(FileFault::BadTree, QString::number(number));
        }
        written.setComment(written.append(after - 1, *cell), entry[u"comment"].toString());
    }
    if (const int cutShort = file.tree.graft(written, start); cutShort > 0) {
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
        entries.append(entry.size() == 1 ? QJsonValue{codeOf(node.cell)} : QJsonValue{entry});
    }
    return entries;
}

std::expected<GameFile, GameProblem> gameAndTermsIn(const QJsonObject& record) {
    const auto game = gameFromJson(record);
    const auto terms = game ? termsFromJson(record, *game) : std::unexpected(game.error());
    if (!terms) {
        return std::unexpected(terms.error());
    }
    return GameFile{.game = *game, .terms = *terms};
}

// Format 1 lets a file have any other fields, so there these may mean something else.
QJsonObject withoutClubFields(QJsonObject record) {
    for (const QStringView field : {u"clock", u"opening", u"choices", u"ending"}) {
        record.remove(field);
    }
    return record;
}

} // namespace

FileResult<GameFile> parseGato(const QString& text) {
    const auto object = parseObject(text.toUtf8());
    if (!object) {
        return std::unexpected(object.error());
    }
    const QJsonObject record = asRecord(*object);
    if (const auto known = checkFormat(record); !known) {
        return std::unexpected(known.error());
    }
    auto played = gameAndTermsIn(record);
    if (!played && record[u"format"].toInt(1) == 1) {
        played = gameAndTermsIn(withoutClubFields(record));
    }
    if (!played) {
        return std::unexpected(std::visit(
            [](const auto& cause) { return FileProblem{.cause = cause}; }, played.error()));
    }
    GameFile file = std::move(*played);
    file.startedAt = QDateTime::fromString(record[u"startedAt"].toString(), Qt::ISODate);
    for (const auto read : {readPlayers, readTree}) {
        if (const auto done = read(record, file); !done) {
            return std::unexpected(done.error());
        }
    }
    return file;
}

QByteArray gatoBytes(const GameFile& file) {
    QJsonObject record = toShortJson(file.game);
    record[u"format"] = formatNeededFor(file);
    addTerms(record, file.terms);
    QJsonObject names;
    for (int index = 0; index < file.game.rules().players(); ++index) {
        if (const QString name = file.names.value(index); !name.isEmpty()) {
            names[codeOf(markAt(index))] = name;
        }
    }
    if (!names.isEmpty()) {
        record[u"names"] = names;
    }
    QJsonObject levels;
    for (const auto& [mark, level] : file.levels) {
        levels[codeOf(mark)] = codeOf(level);
    }
    if (!levels.isEmpty()) {
        record[u"levels"] = levels;
    }
    if (file.startedAt.isValid()) {
        record[u"startedAt"] = file.startedAt.toUTC().toString(Qt::ISODateWithMs);
    }
    if (const QString& comment = file.tree.commentOn(MoveTree::root); !comment.isEmpty()) {
        record[u"comment"] = comment;
    }
    if (file.hasNotes()) {
        record[u"tree"] = treeToJson(file.tree);
    }
    // Nobody reads a large tree by eye, and indenting would treble its size.
    constexpr std::size_t mostIndentedMoves = 1000;
    return QJsonDocument{record}.toJson(file.tree.nodes().size() > mostIndentedMoves
                                            ? QJsonDocument::Compact
                                            : QJsonDocument::Indented);
}

} // namespace gato
