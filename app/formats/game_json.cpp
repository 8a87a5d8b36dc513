#include "formats/game_json.h"

#include "record/codes.h"
#include "record/rule_fields.h"

#include <algorithm>
#include <limits>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

QJsonArray cellsToJson(const std::vector<Cell>& cells) {
    return QJsonArray::fromStringList(codesOf(cells));
}

QJsonValue markToJson(std::optional<Mark> mark) {
    return mark ? QJsonValue{codeOf(*mark)} : QJsonValue{};
}

/// The field `setup`, which is a list of rows or one text.
std::optional<QString> setupIn(const QJsonObject& object, JsonFields& fields) {
    if (object[u"setup"].isString()) {
        return fields.text(u"setup"_s);
    }
    const auto rows = fields.list(u"setup"_s);
    if (!rows) {
        return std::nullopt;
    }
    QStringList texts;
    for (const auto& row : *rows) {
        texts += row.toString(u"?"_s);
    }
    return texts.join(u'/');
}

} // namespace

QJsonObject toJson(const Rules& rules) {
    QJsonObject json;
    for (const CountRule& rule : countRules) {
        json[rule.key] = (rules.*rule.of)();
    }
    for (const SwitchRule& rule : switchRules) {
        json[rule.key] = rules.options().*rule.field;
    }
    return json;
}

QJsonObject toShortJson(const Game& game) {
    QJsonObject json{{u"rules"_s, toJson(game.rules())},
                     {u"starter"_s, codeOf(game.starter())},
                     {u"moves"_s, cellsToJson(game.moves())}};
    if (!game.setup().empty()) {
        json[u"setup"] = QJsonArray::fromStringList(rowsOf(game.restarted()));
    }
    if (game.isForfeited()) {
        json[u"ending"] = codeOf(*game.ending());
        json[u"winner"] = markToJson(game.winner());
    }
    return json;
}

QJsonObject toJson(const Game& game) {
    QJsonObject json = toShortJson(game);
    json[u"rows"] = QJsonArray::fromStringList(rowsOf(game));
    json[u"legal"] = cellsToJson(game.legalMoves());
    json[u"status"] = codeOf(game.status());
    json[u"turn"] = markToJson(game.turn());
    json[u"winner"] = markToJson(game.winner());
    json[u"line"] = cellsToJson(game.line());
    if (const auto ending = game.ending()) {
        json[u"ending"] = codeOf(*ending);
    }
    if (game.rules().hasFouls()) {
        json[u"forbidden"] = cellsToJson(game.forbidden());
    }
    return json;
}

QJsonValue toJson(const std::optional<Idea>& idea) {
    if (!idea) {
        return {};
    }
    QJsonObject json{{u"name"_s, codeOf(idea->name)}, {u"cells"_s, cellsToJson(idea->cells)}};
    if (!idea->after.empty()) {
        json[u"after"] = cellsToJson(idea->after);
    }
    return json;
}

QJsonObject toJson(const Suggestion& suggestion, const QString& text) {
    return {{u"move"_s, codeOf(suggestion.move)},        {u"reason"_s, codeOf(suggestion.reason)},
            {u"cells"_s, cellsToJson(suggestion.cells)}, {u"proven"_s, suggestion.proven},
            {u"idea"_s, toJson(suggestion.idea)},        {u"text"_s, text}};
}

std::expected<Rules, RulesProblem> rulesFromJson(const QJsonObject& object, RuleOptions base) {
    JsonFields fields{object};
    static const QStringList keys = toJson(Rules::classic()).keys();
    fields.allowOnly(keys);
    for (const CountRule& rule : countRules) {
        if (const auto count = fields.wholeNumber(rule.key)) {
            rule.set(base, static_cast<int>(
                               std::clamp<qint64>(*count, 0, std::numeric_limits<int>::max())));
        }
    }
    for (const SwitchRule& rule : switchRules) {
        base.*rule.field = fields.boolean(rule.key).value_or(base.*rule.field);
    }
    if (fields.problem()) {
        return std::unexpected(*fields.problem());
    }
    const auto rules = Rules::make(base);
    if (!rules) {
        return std::unexpected(rules.error());
    }
    return *rules;
}

std::expected<Game, GameProblem> gameFromJson(const QJsonObject& object) {
    JsonFields fields{object};
    fields.require(u"rules"_s);
    fields.require(u"moves"_s);
    const auto rulesObject = fields.object(u"rules"_s);
    if (fields.problem()) {
        return std::unexpected(*fields.problem());
    }
    const auto rules = rulesFromJson(*rulesObject);
    if (!rules) {
        return std::unexpected(
            std::visit([](const auto& problem) { return GameProblem{problem}; }, rules.error()));
    }
    return gameFromJson(object, *rules);
}

std::expected<Game, GameProblem> gameFromJson(const QJsonObject& object, const Rules& rules) {
    JsonFields fields{object};
    const QJsonArray moves = fields.list(u"moves"_s).value_or(QJsonArray{});
    const auto starter = fields.text(u"starter"_s);
    const auto rows = setupIn(object, fields);
    if (fields.problem()) {
        return std::unexpected(*fields.problem());
    }
    auto game = parsePosition(rules, rows, starter);
    if (!game) {
        return std::unexpected(game.error());
    }
    for (const auto& move : moves) {
        const std::string text = moveText(move).toStdString();
        if (const auto played = game->play(text); !played) {
            return std::unexpected(BadMove{game->moves().size(), text, played.error()});
        }
    }
    if (const auto ended =
            endAsTold(*game, object[u"ending"].toString(), object[u"winner"].toString());
        !ended) {
        return std::unexpected(ended.error());
    }
    return *game;
}

Result<void> endAsTold(Game& game, const QString& code, const QString& winnersMark) {
    const auto ending = parseCode<Ending>(code);
    if (game.isOver() || code.isEmpty() || ending == Ending::Line || ending == Ending::Full) {
        return {};
    }
    if (ending && winnersMark.isEmpty()) {
        return game.draw(*ending);
    }
    const auto winner = parseMark(winnersMark.toStdString());
    if (!ending || !winner || indexOf(*winner) >= game.rules().players()) {
        return std::unexpected(Error::BadEnding);
    }
    const auto done = game.forfeit(game.rules().after(*winner), *ending);
    return done ? Result<void>{} : std::unexpected(done.error());
}

QString moveText(const QJsonValue& move) {
    return move.isDouble() ? QString::number(move.toDouble()) : move.toString();
}

} // namespace gato
