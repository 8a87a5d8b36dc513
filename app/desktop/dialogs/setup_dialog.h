#pragma once

#include "desktop/dialogs/dialog.h"
#include "study/setting_up.h"

#include <gato/game.h>

class QComboBox;
class QLabel;

namespace gato::desktop {

class BoardView;

/// A board on which marks are placed by hand, to study the position or to play it.
class SetupDialog : public Dialog {
    Q_OBJECT

public:
    /// It starts with the marks of `shown`.
    SetupDialog(QWidget& window, const Game& shown);

signals:
    void chosenToStudy(const gato::Game& position);
    void chosenToPlay(const gato::Game& position);

private:
    void addChoices();
    void takeUp(const Game& position);
    void change(const Result<SettingUp>& next);

    SettingUp setUp_;
    std::vector<Rules> games_;
    BoardView* board_;
    QComboBox* game_;
    QComboBox* inHand_;
    QComboBox* mover_;
    QLabel* problem_;
    QPushButton* play_;
};

} // namespace gato::desktop
