#pragma once

#include <functional>

class QObject;

namespace gato::desktop {

/// Calls `reduce`, now or shortly, if the system's settings ask for less motion. Qt does not say.
void whenMotionIsReduced(QObject* context, const std::function<void()>& reduce);

} // namespace gato::desktop
