#include "formats/gato_format.h"

#include "formats/codes.h"
#include "formats/game_json.h"
#include "formats/plain_text.h"

#include <QJsonDocument>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

constexpr int currentFormat = 1;

FileResult<QJsonObject> parseObject(const QByteArray& json) {
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(json, &error);
    if (!document.isObject()) {
        const auto line = json.left(error.offset).count('\n') + 1;
        return std::unexpected(FileProblem{.cause = FileFault::BadJson,
                                           .line = static_cast<int>(line),
                                           .detail = error.errorString()});
    }
    return document.object();
}

FileResult<> checkFormat(const QJsonObject& record) {
    JsonFields fields{record};
    const qint64 format = fields.wholeNumber(u"format"_s).value_or(currentFormat);
    if (fields.problem()) {
        return std::unexpected(FileProblem{.cause = *fields.problem()});
    }
    if (format != currentFormat) {
        return std::unexpected(FileProblem{.cause = format > currentFormat ? FileFault::NewerFormat
                                                                           : FileFault::BadFormat,
                                           .detail = QString::number(format)});
    }
    return {};
}

FileResult<QStringList> namesIn(const QJsonObject& record, int players) {
    JsonFields fields{record};
    JsonFields byMark{fields.object(u"names"_s).value_or(QJsonObject{})};
    QStringList names;
    for (int index = 0; index < players; ++index) {
        names += plainText(byMark.text(codeOf(markAt(index))).value_or(QString{}));
    }
    if (const auto& problem = fields.problem() ? fields.problem() : byMark.problem()) {
        return std::unexpected(FileProblem{.cause = *problem});
    }
    return names;
}

} // namespace

FileResult<GameFile> parseGato(const QString& text) {
    const auto record = parseObject(text.toUtf8());
    if (!record) {
        return std::unexpected(record.error());
    }
    if (const auto known = checkFormat(*record); !known) {
        return std::unexpected(known.error());
    }
    const auto game = gameFromJson(*record);
    if (!game) {
        return std::unexpected(std::visit(
            [](const auto& cause) { return FileProblem{.cause = cause}; }, game.error()));
    }
    const auto names = namesIn(*record, game->rules().players());
    if (!names) {
        return std::unexpected(names.error());
    }
    return GameFile{.game = *game, .names = *names};
}

QByteArray gatoBytes(const Game& game, const QStringList& names) {
    QJsonObject record = toShortJson(game);
    record[u"format"] = currentFormat;
    QJsonObject byMark;
    for (int index = 0; index < game.rules().players(); ++index) {
        if (const QString name = names.value(index); !name.isEmpty()) {
            byMark[codeOf(markAt(index))] = name;
        }
    }
    if (!byMark.isEmpty()) {
        record[u"names"] = byMark;
    }
    return QJsonDocument{record}.toJson();
}

} // namespace gato
