#pragma once

#include "model/table_state.h"

#include <QJsonObject>

namespace gato::service {

/// What anyone who knows a table's id may see of it.
QJsonObject tableJson(const QString& id, const TableState& state);

} // namespace gato::service
