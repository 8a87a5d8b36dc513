#pragma once

#include "http/headers.h"

#include <QHash>
#include <QHostAddress>
#include <QString>

#include <optional>

namespace gato::http {

struct Request {
    QByteArray method;
    QByteArray target; ///< Path and query as sent: `/game.html?table=a%20b`.
    QString path;      ///< Percent-decoded, and beginning with a slash.
    QByteArray query;  ///< As sent, without its question mark.
    Headers headers;
    QByteArray body;
    QHostAddress peer;   ///< An IPv4 client has an IPv4 address, on a dual-stack listener too.
    bool http10 = false; ///< The client speaks HTTP/1.0, not 1.1.

    /// GET or HEAD. Answer both alike: the server leaves out the body for HEAD.
    bool isRead() const { return method == "GET" || method == "HEAD"; }

    /// The media type of the body in lower case, without parameters: `application/json`.
    QByteArray mediaType() const;
    /// Every cookie called `name`, the one with the longest path first.
    QByteArrayList cookies(QByteArrayView name) const;
    std::optional<QString> queryField(const QString& name) const;
    /// For a reader of many fields. Of a name that comes twice, it has the first.
    [[nodiscard]] QHash<QString, QString> queryFields() const;
    /// A field of a body in `application/x-www-form-urlencoded`.
    std::optional<QString> formField(const QString& name) const;
    /// Every name and value of such a body.
    QList<std::pair<QString, QString>> formFields() const;
};

} // namespace gato::http
