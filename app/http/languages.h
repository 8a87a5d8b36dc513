#pragma once

#include <QByteArray>
#include <QStringList>

namespace gato::http {

/// The tags of an `Accept-Language` value, the most wanted first.
QStringList languagesIn(const QByteArray& accepted);

} // namespace gato::http
