#pragma once

#include <QString>

namespace gato {

/// `text` on one line, without the control characters and changes of writing direction that could
/// redraw a terminal or the words round it.
QString plainText(const QString& text);

} // namespace gato
