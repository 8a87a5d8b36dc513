#pragma once

#include "formats/rule_wishes.h"
#include "formats/study_link.h"
#include "service/exchange.h"

#include <QJsonObject>

namespace gato::service {

struct Site;

/// How many tables one browser may host and sit at.
inline constexpr int tablesPerBrowser = 50;

/// A browser's request for a page.
struct Visit : Exchange {
    static Refusable<Visit> of(const Exchange& exchange, Site& site);

    /// Of `game.html` at this table, relative like every address of the pages.
    [[nodiscard]] QString address() const;
    /// Where others find this table.
    [[nodiscard]] QString link() const { return linkTo(tableId); }
    [[nodiscard]] QString linkTo(const QString& id) const;
    /// For the addresses of other pages, so that those lead back to this table.
    [[nodiscard]] LinkFields wayBack() const;
    /// What every page has: its links, who is playing, and what waits for them elsewhere.
    [[nodiscard]] QJsonObject withLinks(QJsonObject view) const;
    [[nodiscard]] const QByteArray& key() const { return device.key; }
    [[nodiscard]] Sender senderAt(const TableState& state) const { return state.senderFor(device); }
    [[nodiscard]] std::vector<TablePointer> tables() const { return lobby.tablesWith(device); }
    /// The browser's own table, as it is until the first POST makes it.
    [[nodiscard]] Step firstStep() const;
    [[nodiscard]] bool isYetToBeMade(const Refusable<TablePointer>& table) const;

    /// The fields of the form and of the address.
    [[nodiscard]] RuleWishes::FieldReader fieldReader() const;
    /// The script says which day it is at the browser. Without it, the server's own day must do.
    [[nodiscard]] QDate today() const;

    /// Adds the cookies.
    void send(http::Response response) const;
    void redirect(const QString& address) const;
    /// The same, and this browser gets its pages in the language of `tag` from now on.
    void redirectIn(const QString& tag, const QString& address) const;
    /// As refuse(), and of a table that is gone, says how that comes about.
    void explain(const Refusal& refusal) const;

    Site& site;
    QByteArray token;
    Device device;
    bool hasCookie = false;
    bool hasTakenPuzzlesCookie = false;
    QString tableId;         ///< Empty for its own, while it has none.
    bool isOwnTable = false; ///< The one that plain `game.html` shows to this browser.
};

} // namespace gato::service
