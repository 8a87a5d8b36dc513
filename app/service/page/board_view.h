#pragma once

#include "formats/study_link.h"
#include "model/board_notes.h"
#include "wording/wording.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gato::service {

/// For board.html. On a board that is `playable`, a mark shows where a press would put it.
QJsonObject boardView(const Game& game, bool playable, const BoardNotes& notes,
                      const Wording& words);

/// The class of the page's body that draws such a board.
QString styleClass(const Rules& rules);

/// For fields.html, which carries an address through the form of a board.
QJsonArray hiddenFields(const LinkFields& fields);

} // namespace gato::service
