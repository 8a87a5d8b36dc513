#pragma once

#include "desktop/dialogs/dialog.h"
#include "table/commands.h"

namespace gato::desktop {

/// Asks who plays a position that was set up.
class PlayersDialog : public Dialog {
    Q_OBJECT

public:
    PlayersDialog(QWidget& window, const TableState& state, const Device& device,
                  const Game& position);

signals:
    void chosen(const gato::command::NewGame& game);
};

} // namespace gato::desktop
