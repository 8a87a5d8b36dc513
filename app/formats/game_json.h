#pragma once

#include "formats/json_fields.h"

#include <gato/gato.h>

#include <QJsonObject>

#include <expected>
#include <variant>

// The core's values as JSON, the same from the terminal and from the API.
namespace gato {

QJsonObject toJson(const Rules& rules);
QJsonObject toJson(const Game& game);
/// `text` is the suggestion's sentence, in the reader's language.
QJsonObject toJson(const Suggestion& suggestion, const QString& text);
/// Null for none.
QJsonValue toJson(const std::optional<Idea>& idea);

/// What a game is stored as: its rules, set-up, starter and moves, from which the rest follows.
QJsonObject toShortJson(const Game& game);

using RulesProblem = std::variant<FieldProblem, Error>;
/// The rules that `object` asks for; a rule that it leaves out is as in `base`.
std::expected<Rules, RulesProblem> rulesFromJson(const QJsonObject& object, RuleOptions base = {});

using GameProblem = std::variant<FieldProblem, Error, BadMove>;
/// Replays the moves of such an object through its rules, and trusts nothing else in it.
std::expected<Game, GameProblem> gameFromJson(const QJsonObject& object);
/// The same under `rules`, where `setup`, `starter` and `moves` may all be left out.
std::expected<Game, GameProblem> gameFromJson(const QJsonObject& object, const Rules& rules);

/// Ends `game` by the ending that has `code`. The board has the last word, so only a forfeit or a
/// draw in a game that could go on counts.
Result<void> endAsTold(Game& game, const QString& code, const QString& winnersMark);

/// A move given as a string or a whole number, as text; empty if it is neither.
QString moveText(const QJsonValue& move);

} // namespace gato
