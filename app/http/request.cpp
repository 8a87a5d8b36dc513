#include "http/request.h"

#include <QUrlQuery>

namespace gato::http {
namespace {

// Forms write a space as a plus, which QUrlQuery leaves alone.
QUrlQuery urlEncodedFields(const QByteArray& encoded) {
    return QUrlQuery{QString::fromUtf8(encoded).replace(u'+', u' ')};
}

std::optional<QString> urlEncodedField(const QByteArray& encoded, const QString& name) {
    if (encoded.isEmpty()) {
        return std::nullopt;
    }
    const QUrlQuery fields = urlEncodedFields(encoded);
    if (!fields.hasQueryItem(name)) {
        return std::nullopt;
    }
    return fields.queryItemValue(name, QUrl::FullyDecoded);
}

} // namespace

QByteArray Request::mediaType() const {
    return headers.value("Content-Type").split(';').first().trimmed().toLower();
}

QByteArrayList Request::cookies(QByteArrayView name) const {
    QByteArrayList values;
    for (const Header& field : headers) {
        if (!field.is("Cookie")) {
            continue;
        }
        for (const QByteArray& pair : field.value.split(';')) {
            const qsizetype equals = pair.indexOf('=');
            if (equals >= 0 && QByteArrayView{pair}.first(equals).trimmed() == name) {
                values.append(pair.sliced(equals + 1).trimmed());
            }
        }
    }
    return values;
}

std::optional<QString> Request::queryField(const QString& name) const {
    return urlEncodedField(query, name);
}

QHash<QString, QString> Request::queryFields() const {
    QHash<QString, QString> fields;
    for (const auto& [name, value] : urlEncodedFields(query).queryItems(QUrl::FullyDecoded)) {
        fields.insert(name, fields.value(name, value));
    }
    return fields;
}

std::optional<QString> Request::formField(const QString& name) const {
    return urlEncodedField(body, name);
}

QList<std::pair<QString, QString>> Request::formFields() const {
    return urlEncodedFields(body).queryItems(QUrl::FullyDecoded);
}

} // namespace gato::http
