#pragma once

#include "desktop/dialogs/dialog.h"

namespace gato::desktop {

class GameFiles;
class Presenter;

/// Games: every kept game on one page, and the results on another; of one person, or of all.
class GamesDialog : public Dialog {
    Q_OBJECT

public:
    GamesDialog(QWidget& window, Presenter& presenter, GameFiles& files);

    [[nodiscard]] QSize sizeHint() const override;
};

} // namespace gato::desktop
