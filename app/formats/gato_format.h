#pragma once

#include "formats/game_file.h"

// The .gato format: a game as JSON, with a format number and the players' names.
namespace gato {

/// Lines of `text` end in a line feed.
FileResult<GameFile> parseGato(const QString& text);
QByteArray gatoBytes(const Game& game, const QStringList& names);

} // namespace gato
