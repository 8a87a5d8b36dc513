#include "web/forwarding.h"

#include "http/wire.h"

#include <algorithm>
#include <array>

namespace gato::web {
namespace {

/// Whether `header`, one of `all`, concerns one connection and not the message.
bool isHopByHop(const http::Header& header, const http::Headers& all) {
    using namespace std::string_view_literals;
    static constexpr std::array names{"Keep-Alive"sv,
                                      "Proxy-Connection"sv,
                                      "Proxy-Authenticate"sv,
                                      "Proxy-Authorization"sv,
                                      "TE"sv,
                                      "Trailer"sv,
                                      "Upgrade"sv};
    return http::wire::isFraming(header) ||
           std::ranges::any_of(names, [&](std::string_view name) { return header.is(name); }) ||
           all.lists("Connection", header.name);
}

QByteArray via(bool http10) {
    return http10 ? QByteArrayLiteral("1.0 gato-web") : QByteArrayLiteral("1.1 gato-web");
}

} // namespace

QByteArray forwardedRequest(const http::Request& request, const QByteArray& peer,
                            const Route& route) {
    using http::wire::appendHeader;
    constexpr qsizetype usualHeadSize = 900;
    const http::Headers& headers = request.headers;

    QByteArray out;
    out.reserve(usualHeadSize + request.body.size());
    out.append(request.method).append(' ');
    out.append(QByteArrayView{request.target}.sliced(route.prefix.size())).append(" HTTP/1.1\r\n");
    const QByteArray host = headers.value("Host");
    appendHeader(out, "Host", host.isEmpty() ? route.authority : host);

    QByteArray earlierPeers;
    for (const http::Header& header : headers) {
        // The body is here already, so there is nothing left to expect.
        if (header.is("Host") || header.is("Expect") || isHopByHop(header, headers)) {
            continue;
        }
        if (header.is("X-Forwarded-For")) {
            earlierPeers += header.value + ", ";
        } else {
            appendHeader(out, header.name, header.value);
        }
    }
    appendHeader(out, "X-Forwarded-For", earlierPeers.append(peer));
    appendHeader(out, "Via", via(request.http10));
    if (!request.body.isEmpty() || !request.isRead()) {
        http::wire::appendContentLength(out, request.body.size());
    }
    out.append("\r\n").append(request.body);
    return out;
}

http::Headers forwardedHeaders(const http::Headers& headers, bool http10, const Route& route) {
    http::Headers forwarded;
    for (const http::Header& header : headers) {
        if (isHopByHop(header, headers)) {
            continue;
        }
        // The application server's root is the client's prefix.
        const bool fromRoot =
            header.is("Location") && header.value.startsWith('/') && !header.value.startsWith("//");
        forwarded.add(header.name, fromRoot ? route.prefix + header.value : header.value);
    }
    forwarded.add(QByteArrayLiteral("Via"), via(http10));
    return forwarded;
}

} // namespace gato::web
