// Draws a link as a QR code.
#include "service/page/page_routes.h"
#include "service/page/people/people_view.h"
#include "service/page/tournament/tournament_view.h"
#include "service/secrets.h"

#include <QUrl>
#include <qrcodegen.hpp>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

// Behind a web server only the browser knows the scheme and the prefix. It tells them in Referer.
QUrl addressOfPage(const http::Request& request) {
    const QUrl referrer = QUrl::fromEncoded(request.headers.value("Referer"));
    return referrer.scheme().startsWith(u"http")
               ? referrer.adjusted(QUrl::RemoveUserInfo)
               : QUrl::fromEncoded("http://" + request.headers.value("Host") + '/');
}

QByteArray svgOf(const qrcodegen::QrCode& code) {
    constexpr int quietZone = 4; // Modules of white on each side, as the standard asks.
    QString modules;
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) {
            if (code.getModule(x, y)) {
                modules += u"M%1 %2h1v1h-1z"_s.arg(x + quietZone).arg(y + quietZone);
            }
        }
    }
    return uR"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1 %1" )"
           uR"(shape-rendering="crispEdges"><rect width="%1" height="%1" fill="#fff"/>)"
           uR"(<path d="%2"/></svg>)"_s.arg(code.getSize() + 2 * quietZone)
               .arg(modules)
               .toUtf8();
}

Refusable<QString> pageOfCode(const Visit& visit) {
    const auto secretOf = [&](const QString& field) {
        return secretIn(visit.request.queryField(field).value_or(QString{}));
    };
    if (const QString secret = secretOf(u"continue"_s); !secret.isEmpty()) {
        return handoverAddress(secret);
    }
    if (const auto id = visit.request.queryField(u"tournament"_s)) {
        const QString pass = secretOf(u"pass"_s);
        const auto found = visit.lobby.findTournament(*id);
        return found ? Refusable<QString>{tournamentAddress(
                           *id, visit.lobby.hosting(),
                           pass.isEmpty() ? LinkFields{} : LinkFields{{u"pass"_s, pass}})}
                     : std::unexpected(found.error());
    }
    const auto table = visit.lobby.find(visit.tableId);
    return table ? Refusable<QString>{visit.link()} : std::unexpected(table.error());
}

} // namespace

void sendQrCode(const Visit& visit) {
    constexpr int longestLink = 512;
    const auto page = pageOfCode(visit);
    if (!page) {
        visit.explain(page.error());
        return;
    }
    const QByteArray link = addressOfPage(visit.request).resolved(*page).toEncoded();
    if (link.size() > longestLink) {
        visit.notFound();
        return;
    }
    auto response = http::Response::of(
        200, "image/svg+xml",
        svgOf(qrcodegen::QrCode::encodeText(link.constData(), qrcodegen::QrCode::Ecc::LOW)));
    response.headers.add("Cache-Control", "no-store");
    visit.responder.send(response);
}

} // namespace gato::service
