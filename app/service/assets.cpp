#include "service/assets.h"

#include <QCryptographicHash>
#include <QDir>
#include <QHash>
#include <QResource>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

struct Asset {
    QByteArray type;
    QByteArray bytes;
    QByteArray tag;
};

const QHash<QString, Asset>& assets() {
    static const auto all = [] {
        QHash<QString, Asset> found;
        const auto add = [&](const QString& pattern, const QByteArray& type) {
            for (const QString& name : QDir{u":/service"_s}.entryList({pattern})) {
                const QByteArray bytes = resource(name);
                const auto hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
                found.insert(name, {type, bytes, '"' + hash.toHex() + '"'});
            }
        };
        add(u"*.css"_s, "text/css; charset=utf-8");
        add(u"*.js"_s, "text/javascript; charset=utf-8");
        add(u"*.svg"_s, "image/svg+xml");
        add(u"*.png"_s, "image/png");
        add(u"*.wav"_s, "audio/wav");
        add(u"*.webmanifest"_s, "application/manifest+json");
        add(u"openapi.json"_s, "application/json");
        return found;
    }();
    return all;
}

} // namespace

bool isPageAsset(const QString& name) {
    return assets().contains(name) && !name.endsWith(u".json");
}

void sendAsset(const Exchange& exchange, const QString& name) {
    const Asset asset = assets().value(name);
    const bool known = exchange.request.headers.value("If-None-Match").contains(asset.tag);
    auto response =
        known ? http::Response{.status = 304} : http::Response::of(200, asset.type, asset.bytes);
    response.headers.add("ETag", asset.tag);
    response.headers.add("Cache-Control", "no-cache");
    response.headers.add("X-Content-Type-Options", "nosniff");
    exchange.responder.send(response);
}

QByteArray resource(const QString& name) {
    return QResource{u":/service/"_s + name}.uncompressedData();
}

} // namespace gato::service
