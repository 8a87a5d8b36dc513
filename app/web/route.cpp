#include "web/route.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace gato::web {
namespace {

std::expected<Route, QString> parseRoute(const QString& text) {
    const qsizetype equals = text.indexOf(u'=');
    if (equals < 0) {
        return std::unexpected("expected PREFIX=URL, like /gato=http://127.0.0.1:8378");
    }

    // Browsers send these characters as they are, so a prefix has one spelling.
    static const QRegularExpression plainSegment{R"(\A(?!\.\.?\z)[A-Za-z0-9._~-]+\z)"};
    QByteArray prefix;
    for (const QString& segment : text.first(equals).trimmed().split(u'/', Qt::SkipEmptyParts)) {
        if (!plainSegment.match(segment).hasMatch()) {
            return std::unexpected("a prefix is a path of letters, digits and . _ ~ -");
        }
        prefix += '/' + segment.toLatin1();
    }

    const QString address = text.sliced(equals + 1).trimmed();
    const QUrl url{address.contains(u"://") ? address : "http://" + address, QUrl::StrictMode};
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0) {
        return std::unexpected("expected an address like http://127.0.0.1:8378 after the =");
    }
    if (url.scheme() != u"http") {
        return std::unexpected("an application server is reached by http:// only");
    }
    if (url.path().size() > 1 || url.hasQuery() || url.hasFragment() || !url.userInfo().isEmpty()) {
        return std::unexpected("the address takes a host and a port, and nothing else");
    }
    constexpr int httpPort = 80;
    return Route{prefix, url.host(), static_cast<quint16>(url.port(httpPort)),
                 url.authority(QUrl::FullyEncoded).toLatin1()};
}

} // namespace

bool Route::covers(QByteArrayView target) const {
    if (!target.startsWith(prefix)) {
        return false;
    }
    const QByteArrayView rest = target.sliced(prefix.size());
    return rest.isEmpty() || rest.front() == '/' || rest.front() == '?';
}

std::expected<std::vector<Route>, QString> parseRoutes(const QStringList& texts) {
    std::vector<Route> routes;
    for (const QString& text : texts) {
        auto route = parseRoute(text);
        if (!route) {
            return std::unexpected(QStringLiteral("%1: %2").arg(text, route.error()));
        }
        if (std::ranges::find(routes, route->prefix, &Route::prefix) != routes.end()) {
            return std::unexpected(QStringLiteral("%1: that prefix has a route already").arg(text));
        }
        routes.push_back(*std::move(route));
    }
    std::ranges::stable_sort(routes, std::greater{},
                             [](const Route& route) { return route.prefix.size(); });
    return routes;
}

} // namespace gato::web
