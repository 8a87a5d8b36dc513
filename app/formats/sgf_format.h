#pragma once

#include "formats/game_file.h"

// Games of two in the Smart Game Format, with X as Black.
namespace gato {

/// The property in which Gato keeps, as JSON, what SGF has no word for: the time of each move,
/// Swap2, the computer's levels, and why a game was drawn.
inline const QString ownSgfProperty = QStringLiteral("GATO");

/// The first game of `text`.
FileResult<GameFile> parseSgf(const QString& text, const RuleWishes& wishes);
/// The rules, the date, the result and the clock of `record`, as sgfBytes() would write them.
Properties headerPropertiesOf(const Record& record);
QByteArray sgfBytes(const Record& record);

} // namespace gato
