#include "desktop/api_client.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

namespace gato::test {

QJsonObject callTable(const QUrl& link, const QString& route,
                      const std::optional<QJsonObject>& body, const QString& token) {
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    network.setTransferTimeout();
    QNetworkRequest request{link.resolved(QUrl{"api/v1/tables/desktop" + route})};
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    if (!token.isEmpty()) {
        request.setRawHeader("Authorization", "Bearer " + token.toUtf8());
    }
    QNetworkReply* reply =
        body ? network.post(request, QJsonDocument{*body}.toJson()) : network.get(request);
    QEventLoop loop;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();
    return QJsonDocument::fromJson(reply->readAll()).object();
}

QString join(const QUrl& link, const QString& name) {
    return callTable(link, "/seats", QJsonObject{{"name", name}})["token"].toString();
}

} // namespace gato::test
