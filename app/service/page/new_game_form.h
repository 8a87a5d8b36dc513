#pragma once

#include "http/request.h"
#include "model/commands.h"
#include "wording/wording.h"

#include <QJsonObject>

// The page's form for a new game, both ways.
namespace gato::service {

/// For new_game.html, filled in with the game and seats that the table has now.
QJsonObject newGameView(const TableState& state, const Wording& words);

/// The game that a posted form asks for. A seat that it leaves out stays as it is in `state`.
Refusable<Command> readNewGame(const http::Request& form, const TableState& state);

} // namespace gato::service
