#pragma once

#include "desktop/dialogs/dialog.h"
#include "table/commands.h"

class QLabel;

namespace gato::desktop {

class PresetButton;
class RulesForm;
class SeatsForm;
class TermsForm;

/// The presets first, then each rule, and who sits in each seat.
class NewGameDialog : public Dialog {
    Q_OBJECT

public:
    NewGameDialog(QWidget& window, const TableState& state, const Device& device);

signals:
    void chosen(const gato::command::NewGame& game);

private:
    void addTerms(const Terms& present);
    void rulesChanged();
    void growToFit();

    std::vector<PresetButton*> presets_;
    RulesForm* rules_;
    QLabel* problem_;
    SeatsForm* seats_;
    TermsForm* terms_;
};

} // namespace gato::desktop
