#pragma once

#include "http/headers.h"

#include <QString>

namespace gato::http {

/// The server writes `Date`, `Content-Length` and `Connection`, and turns control characters in a
/// header's value into spaces, so no value can start a header of its own.
struct Response {
    int status = 200;
    Headers headers;
    QByteArray body;

    static Response of(int status, QByteArray contentType, QByteArray body);
    static Response text(int status, const QString& text);
    static Response redirect(int status, QByteArray location);
};

/// Why a request failed.
struct Problem {
    int status = 400;
    QByteArray code; ///< Stable, for programs: `body-too-large`.
    QString detail;  ///< A sentence that names the cause; those of this module are in English.
};

/// `Not Found` for 404.
QByteArrayView reasonPhrase(int status);

} // namespace gato::http
