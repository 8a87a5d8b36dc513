#pragma once

#include "formats/game_file.h"

namespace gato {

/// A game that is in no file format: a list of moves, a diagram or a link. Rules that neither it
/// nor `wishes` name are worked out from its moves, and it is refused where several games fit.
FileResult<GameFile> parseWrittenGame(const QString& text, const RuleWishes& wishes);

/// `start` after the moves that `text` lists, or that a link in it does.
FileResult<GameFile> playWrittenMoves(const Game& start, const QString& text);

} // namespace gato
