#pragma once

#include "tournament/tournament.h"
#include "wording/wording.h"

namespace gato {

/// The standings, with whom each met in each round and what they scored. The first row is headings.
QList<QStringList> crossTableOf(const Wording& words, const Tournament& tournament);
/// That as a spreadsheet reads it.
QByteArray crossTableCsv(const Wording& words, const Tournament& tournament);

} // namespace gato
