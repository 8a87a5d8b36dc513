#pragma once

#include "tournament/tournament.h"

namespace gato::desktop {

/// The standings and the cross-table, to print.
QByteArray crossTablePdf(const Tournament& tournament);

} // namespace gato::desktop
