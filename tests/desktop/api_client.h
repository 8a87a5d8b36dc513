#pragma once

#include <QJsonObject>
#include <QUrl>

namespace gato::test {

/// Calls the API of the table shared at `link`: a GET, or with a `body` a POST. The answer is empty
/// if there was none.
QJsonObject callTable(const QUrl& link, const QString& route = {},
                      const std::optional<QJsonObject>& body = {}, const QString& token = {});

/// Takes a seat, and gives its token.
QString join(const QUrl& link, const QString& name);

} // namespace gato::test
