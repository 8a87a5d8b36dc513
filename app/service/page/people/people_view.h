#pragma once

#include "formats/study_link.h"
#include "record/device.h"
#include "wording/wording.h"

#include <QJsonObject>

namespace gato::service {

/// Adds what the top of `page` says of the people on `device`: who is playing, once there is a
/// choice, and who has gone on to another device. `wayBack` is a Visit's.
void addWhoPlays(QJsonObject& view, const Device& device, const QString& page,
                 const LinkFields& wayBack, const Wording& words);

/// Of the link with which someone goes on, on another device.
QString handoverAddress(const QString& secret);

} // namespace gato::service
