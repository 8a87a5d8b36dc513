#include "service/page/templates.h"

#include "service/assets.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <kainjow/mustache.hpp>

#include <map>

namespace gato::service {

using namespace Qt::StringLiterals;
using kainjow::mustache::data;
using kainjow::mustache::mustache;

namespace {

// Partials are put in place here, once; the library would parse them again for every page.
QString sourceOf(const QString& name) {
    static const QRegularExpression partial{uR"(\{\{> *(\w+)\}\})"_s};
    static const QRegularExpression indentation{u"\n +"_s};
    QString source = QString::fromUtf8(resource(u"page/%1.html"_s.arg(name)));
    for (auto match = partial.match(source); match.hasMatch(); match = partial.match(source)) {
        source.replace(match.captured(), sourceOf(match.captured(1)));
    }
    return source.replace(indentation, u"\n"_s);
}

data dataOf(const QJsonValue& value) {
    switch (value.type()) {
    case QJsonValue::Object: {
        data fields;
        const QJsonObject object = value.toObject();
        for (auto field = object.begin(); field != object.end(); ++field) {
            fields[field.key().toStdString()] = dataOf(field.value());
        }
        return fields;
    }
    case QJsonValue::Array: {
        data list{data::type::list};
        const QJsonArray items = value.toArray();
        for (const auto& item : items) {
            list.push_back(dataOf(item));
        }
        return list;
    }
    case QJsonValue::Double:
        return std::to_string(value.toInteger());
    case QJsonValue::String:
        return value.toString().isEmpty() ? data{false} : data{value.toString().toStdString()};
    default:
        return data{value.toBool()};
    }
}

} // namespace

http::Response renderPage(int status, const QString& name, const QJsonObject& view) {
    static std::map<QString, mustache> parsed;
    if (!parsed.contains(name)) {
        parsed.emplace(name, sourceOf(name).toStdString());
    }
    auto response =
        http::Response::of(status, "text/html; charset=utf-8",
                           QByteArray::fromStdString(parsed.at(name).render(dataOf(view))));
    response.headers.add("Cache-Control", "no-store");
    response.headers.add("Content-Security-Policy",
                         "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; "
                         "form-action 'self'; frame-ancestors 'none'");
    // Not no-referrer, which would turn the Origin of our own forms into null.
    response.headers.add("Referrer-Policy", "same-origin");
    response.headers.add("X-Content-Type-Options", "nosniff");
    return response;
}

} // namespace gato::service
