#pragma once

#include "formats/game_file.h"

// Games of two in the Smart Game Format, with X as Black.
namespace gato {

/// `text` is `bytes` read as Unicode, with line feeds.
FileResult<GameFile> parseSgf(const QByteArray& bytes, const QString& text,
                              const RuleWishes& wishes);
QByteArray sgfBytes(const Record& record);

} // namespace gato
