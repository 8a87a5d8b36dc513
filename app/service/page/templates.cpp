#include "service/page/templates.h"

#include "service/assets.h"
#include "service/page/game/game_view.h"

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
    static const QRegularExpression lineBreak{u"\\s*\n\\s*"_s};
    QString source = QString::fromUtf8(resource(name + u".html"_s));
    for (auto match = partial.match(source); match.hasMatch(); match = partial.match(source)) {
        source.replace(match.captured(), sourceOf(match.captured(1)));
    }
    return source.replace(lineBreak, u" "_s);
}

// So are the fixed words, for each language, since the library pays for every tag and line.
QString withLabels(QString source, const Wording& words) {
    const QJsonObject labels = pageLabels(words);
    for (auto label = labels.begin(); label != labels.end(); ++label) {
        source.replace(u"{{label.%1}}"_s.arg(label.key()), label->toString().toHtmlEscaped());
    }
    return source.replace(u"{{language}}"_s, words.language())
        .replace(u"{{direction}}"_s, words.isRightToLeft() ? u"rtl"_s : u"ltr"_s);
}

QJsonArray languageChoices(const Wording& words) {
    QJsonArray choices;
    for (const auto& [tag, ownName] : Language::spoken()) {
        choices.append(QJsonObject{
            {u"tag"_s, tag}, {u"ownName"_s, ownName}, {u"chosen"_s, tag == words.language()}});
    }
    return choices;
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
        const QJsonArray items = value.toArray();
        data list{data::type::list};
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

QByteArray renderPage(const QString& name, const Wording& words, const QJsonObject& view) {
    static std::map<std::pair<QString, QString>, mustache> parsed;
    const std::pair key{name, words.language()};
    if (!parsed.contains(key)) {
        parsed.emplace(key, withLabels(sourceOf(name), words).toStdString());
    }
    QByteArray html;
    data fields = dataOf(view);
    fields["languages"] = dataOf(languageChoices(words));
    parsed.at(key).render(fields, mustache::render_handler{[&](const std::string& piece) {
                              html.append(piece.data(), std::ssize(piece));
                          }});
    return html;
}

http::Response pageResponse(int status, const QByteArray& html) {
    auto response = http::Response::of(status, "text/html; charset=utf-8", html);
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
