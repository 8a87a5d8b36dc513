#pragma once

#include "desktop/dialogs/dialog.h"
#include "model/commands.h"

class QLabel;

namespace gato::desktop {

class PresetButton;
class RulesForm;
class SeatsForm;

/// The presets first, then each rule, and who sits in each seat.
class NewGameDialog : public Dialog {
    Q_OBJECT

public:
    NewGameDialog(QWidget& window, const TableState& state);

signals:
    void chosen(const gato::command::NewGame& game);

private:
    void rulesChanged();

    std::vector<PresetButton*> presets_;
    RulesForm* rules_;
    QLabel* problem_;
    SeatsForm* seats_;
};

} // namespace gato::desktop
