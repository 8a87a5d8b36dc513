#pragma once

#include "http/headers.h"

// How the parts of a message are written.
namespace gato::http::wire {

/// `HTTP/1.1 200 OK` and its line break.
void appendStatusLine(QByteArray& out, int status);
/// One header line. Control characters become spaces, and a name that is no token is left out.
void appendHeader(QByteArray& out, QByteArrayView name, QByteArrayView value);
void appendContentLength(QByteArray& out, quint64 length);
/// Whether the header tells where a message ends, which is for the writer of the message to say.
bool isFraming(const Header& header);
/// The present second: `Sun, 06 Nov 1994 08:49:37 GMT`.
const QByteArray& date();

} // namespace gato::http::wire
