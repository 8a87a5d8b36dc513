#pragma once

#include "desktop/dialogs/dialog.h"
#include "table/commands.h"

#include <functional>

class QBoxLayout;
class QLabel;

namespace gato::desktop {

class OpponentChoice;
class PresetButton;
class RulesForm;
class SeatsForm;
class TermsForm;

/// The games and the opponent. Each rule, each seat and the clock wait behind a button.
class NewGameDialog : public Dialog {
    Q_OBJECT

public:
    NewGameDialog(QWidget& window, const TableState& state, const Device& device);

signals:
    void chosen(const gato::command::NewGame& game);

private:
    void addPresets();
    /// Adds a button to `row` that shows something more, and is pressed already if `isWanted`.
    void offerMore(QBoxLayout& row, const char* name, const QString& text, bool isWanted,
                   const std::function<void()>& show);
    void showLineup(const Lineup& lineup);
    void rulesChanged();
    void growToFit();

    std::vector<PresetButton*> presets_;
    RulesForm* rules_;
    QLabel* problem_;
    OpponentChoice* opponents_;
    SeatsForm* seats_;
    TermsForm* terms_;
};

} // namespace gato::desktop
