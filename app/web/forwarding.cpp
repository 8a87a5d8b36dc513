#include "web/forwarding.h"

#include "http/wire.h"

#include <QSet>

namespace gato::web {
namespace {

/// Tells which of a message's headers concern one connection and not the message.
class HopByHop {
public:
    explicit HopByHop(const http::Headers& headers) {
        for (const http::Header& header : headers) {
            if (header.is("Connection") && !http::sameWord(header.value, "keep-alive")) {
                for (const QByteArray& name : header.value.split(',')) {
                    named_.insert(name.trimmed().toLower());
                }
            }
        }
    }

    bool includes(const http::Header& header) const {
        return http::wire::isFraming(header) || header.is("Keep-Alive") || header.is("TE") ||
               header.is("Trailer") || header.is("Upgrade") || header.is("Proxy-Connection") ||
               header.is("Proxy-Authenticate") || header.is("Proxy-Authorization") ||
               (!named_.isEmpty() && named_.contains(header.name.toLower()));
    }

private:
    QSet<QByteArray> named_;
};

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

    const HopByHop hopByHop{headers};
    QByteArray earlierPeers;
    for (const http::Header& header : headers) {
        // The body is here already, so there is nothing left to expect.
        if (header.is("Host") || header.is("Expect") || hopByHop.includes(header)) {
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
    const HopByHop hopByHop{headers};
    http::Headers forwarded;
    for (const http::Header& header : headers) {
        if (hopByHop.includes(header)) {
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
