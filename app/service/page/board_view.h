#pragma once

#include "coach/board_scene.h"
#include "wording/wording.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gato::service {

/// For board.html. On a board that is playable, a mark shows where a press would put it.
QJsonObject boardView(const BoardScene& scene, const Wording& words);

/// For `mini_board.html`, a board that is only to be looked at.
QJsonObject miniBoardView(const Game& game);

} // namespace gato::service
