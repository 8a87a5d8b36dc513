#pragma once

#include <QString>

namespace gato {

/// `text` on one line, without the control characters and changes of writing direction that could
/// redraw a terminal or the words round it.
QString plainText(const QString& text);
/// As plainText(), for a comment: it keeps its lines, and loses any heap of accents.
QString plainLines(const QString& text);

/// Unicode's stream-safe form allows 30 accents on a letter. Many more make drawing or comparing a
/// text very slow.
bool hasHeapOfAccents(const QString& text);

} // namespace gato
