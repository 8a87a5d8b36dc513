#pragma once

#include <QByteArray>

namespace gato::desktop {

/// Plays one of resources/sounds on the system's own means, and returns when it has ended. Without
/// a device or the system's sound library, it does nothing.
void playWave(const QByteArray& wave);

} // namespace gato::desktop
