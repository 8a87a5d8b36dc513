#pragma once

#include <gato/gato.h>

#include <QString>
#include <QStringList>

#include <array>
#include <optional>

// The fixed names by which flags, JSON and forms know the core's values. None is translated.
namespace gato {

inline constexpr std::array allLevels{Level::Random, Level::Easy, Level::Medium, Level::Hard,
                                      Level::Best};

QString codeOf(Mark mark);
QString codeOf(Cell cell);
QString codeOf(Status status);
QString codeOf(Ending ending);
QString codeOf(Level level);
QString codeOf(Reason reason);
QString codeOf(Value value);
QString codeOf(Verdict verdict);
QString codeOf(Error error);
QStringList codesOf(const std::vector<Cell>& cells);

/// In any letter case, with any white space round it.
std::optional<Level> parseLevel(const QString& text);
std::optional<Ending> parseEnding(const QString& text);

/// A short text that stands for `rules`, and for no others: `7x6k4p2-gravity`.
QString codeOf(const Rules& rules);
std::optional<Rules> parseRulesCode(const QString& code);

/// The board from the top, a text such as `XO.` for each row.
QStringList rowsOf(const Game& game);
/// The game that starts from `rows`, as parseSetup() reads them, or else from the empty board.
Result<Game> parsePosition(const Rules& rules, const std::optional<QString>& rows,
                           const std::optional<QString>& starter);

/// The preset that has exactly these rules, or an empty string.
QString presetCodeOf(const Rules& rules);
/// The presets that New game shows. Each other one is a kind of one of these.
std::vector<Rules> mainPresets();
/// The main preset of which `rules` are a kind, or else `rules`.
Rules mainPresetOf(const Rules& rules);

} // namespace gato
