#pragma once

#include <QStringList>

#include <expected>
#include <vector>

namespace gato::web {

/// Where the requests under one prefix go.
struct Route {
    QByteArray prefix; ///< `/gato`; empty for the route that takes every path.
    QString host;
    quint16 port = 0;
    QByteArray authority; ///< Host and port as a `Host` header has them.

    /// Whether `target` is the prefix itself or lies under it; `/gatos` is not under `/gato`.
    bool covers(QByteArrayView target) const;
    /// `/gato/`.
    QByteArray home() const { return prefix + '/'; }
};

/// Reads each `PREFIX=URL`, and orders them longest prefix first. An error says what is wrong.
std::expected<std::vector<Route>, QString> parseRoutes(const QStringList& texts);

} // namespace gato::web
