#pragma once

#include "formats/game_file.h"

// The .gato format: a game as JSON, with a format number, its players and its tree.
namespace gato {

/// Lines of `text` end in a line feed.
FileResult<GameFile> parseGato(const QString& text);
QByteArray gatoBytes(const Record& record);

} // namespace gato
