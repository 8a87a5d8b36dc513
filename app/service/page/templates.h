#pragma once

#include "http/response.h"
#include "wording/wording.h"

#include <QJsonObject>

namespace gato::service {

/// The template `name`.html of resources/page, filled from `view`, with every value escaped. An
/// empty string counts as false. `{{label.…}}` stands for one of pageLabels().
QByteArray renderPage(const QString& name, const Wording& words, const QJsonObject& view);

http::Response pageResponse(int status, const QByteArray& html);

} // namespace gato::service
