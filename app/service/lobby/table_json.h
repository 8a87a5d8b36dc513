#pragma once

#include "table/table.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gato::service {

/// The id by which the API knows `player` at the table of `state`.
QString publicIdOf(const Player& player, const TableState& state);
/// The mark, kind, name and id of each player.
QJsonArray lineupJson(const Lineup& lineup, const TableState& state);

/// What anyone who knows a table's id may see of it.
QJsonObject tableJson(const QString& id, const Table& table);

} // namespace gato::service
