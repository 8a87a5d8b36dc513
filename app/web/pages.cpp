#include "web/pages.h"

#include "http/languages.h"
#include "language/language.h"

#include <QStringList>

namespace gato::web {
namespace {

http::Response page(int status, const Language& words, const QString& title,
                    const QString& contentHtml) {
    static const QString layout = QStringLiteral(R"(<!doctype html>
<html lang="%3" dir="%4">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%1</title>
<style>
:root { color-scheme: light dark; font: 1.125rem/1.6 system-ui, sans-serif }
main { max-width: 34rem; margin: 12vh auto; padding: 0 1.25rem }
h1 { line-height: 1.2 }
li { margin: .5rem 0 }
</style>
<main>
<h1>%1</h1>
%2
</main>
</html>
)");
    auto response =
        http::Response::of(status, "text/html; charset=utf-8",
                           layout
                               .arg(title.toHtmlEscaped(), contentHtml, words.language(),
                                    QLatin1StringView{words.isRightToLeft() ? "rtl" : "ltr"})
                               .toUtf8());
    response.headers.add("Cache-Control", "no-store");
    response.headers.add("Content-Security-Policy",
                         "default-src 'none'; style-src 'unsafe-inline'");
    return response;
}

QString homeHtml(const Route& route) {
    return QString::fromLatin1(route.home()).toHtmlEscaped();
}

QString causeOf(Failure failure, const Language& words) {
    switch (failure) {
    case Failure::Down:
        //: %1 is an address.
        return words.translate("Web", "The server behind %1 is down.");
    case Failure::Closed:
        //: %1 is an address.
        return words.translate("Web",
                               "The server behind %1 closed the connection without answering.");
    case Failure::NotHttp:
        //: %1 is an address.
        return words.translate("Web", "The server behind %1 sent an answer that is not HTTP.");
    case Failure::Unforwardable:
        //: %1 is an address.
        return words.translate("Web",
                               "The server behind %1 answered in a way that can't be passed on.");
    case Failure::Silent:
        break;
    }
    //: %1 is an address.
    return words.translate("Web", "The server behind %1 didn't answer in time.");
}

QString paragraph(const QString& text) {
    return "<p>" + text.toHtmlEscaped() + "</p>\n";
}

} // namespace

http::Response routesPage(int status, const std::vector<Route>& routes,
                          const QByteArray& languages) {
    const Language words{http::languagesIn(languages)};
    QStringList items;
    for (const Route& route : routes) {
        items.append(QStringLiteral(R"(<li><a href="%1">%1</a></li>)").arg(homeHtml(route)));
    }
    items.sort();
    const QString list = "<ul>\n" + items.join(u'\n') + "\n</ul>";
    return status == 200 ? page(status, words, words.translate("Web", "Games"), list)
                         : page(status, words, words.translate("Web", "There is no such page"),
                                paragraph(words.translate("Web", "Try one of these:")) + list);
}

http::Response failurePage(Failure failure, const Route& route, bool reloads,
                           const QByteArray& languages) {
    const Language words{http::languagesIn(languages)};
    const int status = failure == Failure::Silent ? 504 : 502;
    const QString advice =
        reloads ? words.translate("Web", "This page tries again every few seconds.")
                : words.translate("Web",
                                  "Go back and reload, to see whether your request took effect.");
    auto response =
        page(status, words, words.translate("Web", "This game can't be reached right now"),
             paragraph(causeOf(failure, words).arg(QString::fromLatin1(route.home()))) +
                 paragraph(advice) + QStringLiteral("<p><small>HTTP %1</small></p>").arg(status));
    if (reloads) {
        response.headers.add("Refresh", "5");
    }
    return response;
}

} // namespace gato::web
