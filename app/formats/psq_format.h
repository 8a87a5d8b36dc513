#pragma once

#include "formats/game_file.h"

// The .psq records of Piskvork and Gomocup: a header, a move on each line, and then perhaps the
// players' names, a number, and the league.
namespace gato {

inline constexpr QStringView psqSignature = u"Piskvorky";

/// Lines of `text` end in a line feed, and at least one is not blank.
FileResult<GameFile> parsePsq(const QString& text);
/// The game must fit: see fitsPsq().
QByteArray psqBytes(const Game& game, const QStringList& names);

} // namespace gato
