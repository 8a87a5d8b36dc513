#pragma once

#include "http/request.h"
#include "web/route.h"

// What changes in a message as it passes through.
namespace gato::web {

/// The bytes to send to the application server for `request`, which `peer` made under `route`.
QByteArray forwardedRequest(const http::Request& request, const QByteArray& peer,
                            const Route& route);

/// The headers to send to the client, for those that the application server sent.
http::Headers forwardedHeaders(const http::Headers& headers, bool http10, const Route& route);

} // namespace gato::web
