#pragma once

#include "http/response.h"

#include <QJsonObject>

namespace gato::service {

/// The template resources/page/`name`.html filled from `view`, with every value escaped. An empty
/// string counts as false.
http::Response renderPage(int status, const QString& name, const QJsonObject& view);

} // namespace gato::service
