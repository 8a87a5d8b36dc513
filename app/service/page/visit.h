#pragma once

#include "formats/rule_wishes.h"
#include "formats/study_link.h"
#include "service/exchange.h"

#include <QJsonObject>

namespace gato::service {

struct Site;

/// How many tables one browser may host and sit at.
inline constexpr int tablesPerBrowser = 50;

/// The tables that know a browser.
struct BrowsersTables {
    std::vector<TablePointer> present; ///< It hosts them or has a seat there; the latest first.
    std::vector<TablePointer> former;
    QString name; ///< The one that it gave last.
};

/// A browser's request for a page.
struct Visit : Exchange {
    static Visit of(const Exchange& exchange, Site& site);

    /// Of `game.html` at this table, relative like every address of the pages.
    [[nodiscard]] QString address() const;
    /// Where others find this table.
    [[nodiscard]] QString link() const { return linkTo(tableId); }
    [[nodiscard]] QString linkTo(const QString& id) const;
    /// For the addresses of other pages, so that those lead back to this table.
    [[nodiscard]] LinkFields wayBack() const;
    /// The links that every page has: `toTable` and `toGames`.
    [[nodiscard]] QJsonObject withLinks(QJsonObject view) const;
    /// Those that can't be read are left out.
    [[nodiscard]] BrowsersTables tables() const;
    /// The browser's own table, as it is until the first POST makes it.
    [[nodiscard]] TableState firstState() const;
    [[nodiscard]] bool isYetToBeMade(const Refusable<TablePointer>& table) const;

    /// The fields of the form and of the address.
    [[nodiscard]] RuleWishes::FieldReader fieldReader() const;

    /// Adds the cookies.
    void send(http::Response response) const;
    void redirect(const QString& address) const;
    /// As refuse(), and of a table that is gone, says how that comes about.
    void explain(const Refusal& refusal) const;

    Site& site;
    QByteArray token;
    QByteArray key;
    bool hasCookie = false;
    QString tableId;
    bool isOwnTable = false; ///< The one that plain `game.html` shows to this browser.
};

/// The value of a Set-Cookie header. It has no Path, so it holds under whatever prefix the page was
/// reached.
QByteArray lastingCookie(QByteArrayView name, const QByteArray& value);

/// Whether the holder of `key` is to move, with somebody elsewhere waiting for it.
bool waitsFor(const TableState& state, const QByteArray& key);

} // namespace gato::service
