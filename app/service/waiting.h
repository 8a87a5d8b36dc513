#pragma once

#include "service/exchange.h"

#include <functional>

// Answers that wait for a search. If the table is removed meanwhile, the client is told that.
namespace gato::service {

/// Calls `answer` once no computer is to move, or after 2 s; at once, if it can.
void afterComputersMove(const Exchange& exchange, const TablePointer& table,
                        const std::function<void()>& answer);

/// Calls `answer` once the hint that `asker` asked for is found, or dropped because the game moved
/// on.
void afterHint(const Exchange& exchange, const TablePointer& table, const Sender& asker,
               const std::function<void()>& answer);

} // namespace gato::service
