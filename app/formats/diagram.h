#pragma once

#include "formats/game_file.h"

namespace gato {

/// The position that `text` draws in rows of `x`, `o` and `.`, perhaps ruled and with coordinates.
/// Nothing if it is no such drawing.
std::optional<FileResult<GameFile>> parseDiagram(const QString& text, const RuleWishes& wishes);

} // namespace gato
