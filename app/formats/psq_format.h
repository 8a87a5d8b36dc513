#pragma once

#include "formats/game_file.h"

// The .psq records of Piskvork and Gomocup: a header, a move on each line, and then perhaps the
// players' names, a number, and the league.
namespace gato {

inline constexpr QStringView psqSignature = u"Piskvorky";

/// Lines of `text` end in a line feed, and at least one is not blank.
FileResult<GameFile> parsePsq(const QString& text, const RuleWishes& wishes);
/// Five in a row for two players, from an empty board, X first, without gravity or misère.
bool fitsPsq(const Game& game);
/// The game must fit.
QByteArray psqBytes(const Game& game, const QStringList& names);

/// What tournaments call this kind of gomoku.
QString leagueOf(const Rules& rules);

} // namespace gato
