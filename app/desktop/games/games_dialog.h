#pragma once

#include "desktop/dialogs/dialog.h"
#include "desktop/games/all_games.h"

namespace gato::desktop {

class GameFiles;
class Presenter;

/// Games: every kept game on one page, and the results against the computer on another.
class GamesDialog : public Dialog {
    Q_OBJECT

public:
    GamesDialog(QWidget& window, Presenter& presenter, WindowStore& store, GameFiles& files);

    [[nodiscard]] QSize sizeHint() const override;

private:
    AllGames games_;
};

} // namespace gato::desktop
