#include "web/pages.h"

#include <QStringList>

namespace gato::web {
namespace {

http::Response page(int status, const QString& title, const QString& contentHtml) {
    static const QString layout = QStringLiteral(R"(<!doctype html>
<html lang="en">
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
    auto response = http::Response::of(status, "text/html; charset=utf-8",
                                       layout.arg(title.toHtmlEscaped(), contentHtml).toUtf8());
    response.headers.add("Cache-Control", "no-store");
    response.headers.add("Content-Security-Policy",
                         "default-src 'none'; style-src 'unsafe-inline'");
    return response;
}

QString homeHtml(const Route& route) {
    return QString::fromLatin1(route.home()).toHtmlEscaped();
}

} // namespace

http::Response routesPage(int status, const std::vector<Route>& routes) {
    QStringList items;
    for (const Route& route : routes) {
        items.append(QStringLiteral(R"(<li><a href="%1">%1</a></li>)").arg(homeHtml(route)));
    }
    items.sort();
    const QString list = "<ul>\n" + items.join(u'\n') + "\n</ul>";
    return status == 200
               ? page(status, "Games", list)
               : page(status, "There is no such page", "<p>Try one of these:</p>\n" + list);
}

http::Response failurePage(int status, const Route& route, const QString& cause, bool reloads) {
    const QString advice = reloads ? "This page tries again every few seconds."
                                   : "Go back and reload, to see whether your request took effect.";
    auto response = page(
        status, "This game can't be reached right now",
        QStringLiteral("<p>The server behind %1 %2.</p>\n<p>%3</p>\n<p><small>%4 %5</small></p>")
            .arg(homeHtml(route), cause.toHtmlEscaped(), advice, QString::number(status),
                 QString::fromLatin1(http::reasonPhrase(status))));
    if (reloads) {
        response.headers.add("Refresh", "5");
    }
    return response;
}

} // namespace gato::web
