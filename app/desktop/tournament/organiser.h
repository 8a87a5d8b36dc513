#pragma once

#include "service/lobby/director.h"

class QWidget;

namespace gato::desktop {

/// Gives `order` as the organiser, and says whether it was carried out. If not, a box over `window`
/// says why.
bool organise(service::Director& director, const Order& order, QWidget& window);

} // namespace gato::desktop
