#include "store/members.h"

#include "store/database.h"

#include <algorithm>

namespace gato {
namespace {

// Far more than a browser may sit at; the rest are tables that it left long ago.
constexpr int mostMemberships = 200;

std::map<QByteArray, QString> namesByKey(const TableState& state) {
    std::map<QByteArray, QString> names;
    for (const Departure& departure : state.departures) {
        names[departure.guest.key] = departure.guest.name;
    }
    if (!state.ownerKey.isEmpty()) {
        const auto own = std::ranges::find_if(state.seats, &Player::isHuman, &Seat::player);
        names[state.ownerKey] = own == state.seats.end() ? QString{} : own->player.name;
    }
    for (const Seat& seat : state.seats) {
        if (seat.player.isGuest()) {
            names[seat.player.key] = seat.player.name;
        }
    }
    return names;
}

} // namespace

// Only what differs is written, so a move writes nothing here, and the newest row has the newest
// name.
std::expected<void, StoreError> indexMembers(Database& database, const QString& tableId,
                                             const TableState& state) {
    const auto indexed =
        database.run("SELECT key, name FROM members WHERE table_id = ?", {tableId});
    if (!indexed) {
        return done(indexed);
    }
    auto missing = namesByKey(state);
    Database::Answer<void> written;
    for (const QVariantList& row : *indexed) {
        const auto member = missing.find(row[0].toByteArray());
        if (member != missing.end() && member->second == row[1].toString()) {
            missing.erase(member);
        } else if (written) {
            written = done(database.run("DELETE FROM members WHERE table_id = ? AND key = ?",
                                        {tableId, row[0]}));
        }
    }
    for (const auto& [key, name] : missing) {
        if (written) {
            written =
                done(database.run("INSERT INTO members VALUES (?, ?, ?)", {tableId, key, name}));
        }
    }
    return written;
}

Refusable<std::vector<Membership>> membershipsIn(Database& database, const QByteArray& key) {
    const auto rows =
        database.run("SELECT table_id, name FROM members WHERE key = ? ORDER BY rowid DESC LIMIT ?",
                     {key, mostMemberships});
    if (!rows) {
        return std::unexpected(rows.error());
    }
    std::vector<Membership> memberships;
    for (const QVariantList& row : *rows) {
        memberships.push_back({row[0].toString(), row[1].toString()});
    }
    return memberships;
}

} // namespace gato
